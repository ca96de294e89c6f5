"""Which control has the focus, which is under the pointer, and which is being pressed."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import FRect, Vector2

from lcr_game.ui.platform.intents import DIRECTIONS, Input, Intent

Action = Callable[[], object]

MAIN = "main"  # the key of the control that has the focus when a screen opens


@dataclass(frozen=True)
class Control:
    key: Hashable
    box: FRect
    action: Action
    label: str


class Controls:
    """A control acts on release, and only if the press began on it too."""

    def __init__(self, *, refocuses: bool = True) -> None:
        self._refocuses = refocuses
        self.all: dict[Hashable, Control] = {}
        self.focus: Hashable = None
        self.hovered: Hashable = None
        self.pressed: Hashable = None
        self._last_focused = Vector2()

    def begin(self) -> None:
        if self.focus in self.all:
            self._last_focused = Vector2(self.all[self.focus].box.center)
        self.all = {}

    def add(self, key: Hashable, box: FRect, action: Action, label: str) -> None:
        self.all[key] = Control(key, box, action, label)

    def refocus(self) -> bool:
        """If the focused control has gone, focus the nearest. True if that was needed."""
        if not self._refocuses or self.focus is None or self.focus in self.all or not self.all:
            return False
        here = self._last_focused
        self.focus = min(self.all.values(), key=lambda c: here.distance_to(c.box.center)).key
        return True

    def at(self, point: Vector2) -> Hashable:
        under = [control for control in self.all.values() if control.box.collidepoint(point)]
        return min(under, key=lambda c: point.distance_to(c.box.center)).key if under else None

    def handle(self, intent: Intent) -> Action | None:
        """What should now be done, if anything."""
        target = self.focus if intent.at is None else self.at(intent.at)
        match intent.act:
            case Input.POINT:
                self.hovered = target
            case Input.PRESS if target in self.all:
                self.pressed = self.focus = target
            case Input.RELEASE | Input.CANCEL:
                pressed, self.pressed = self.pressed, None
                if intent.act == Input.RELEASE and pressed == target and target in self.all:
                    return self.all[target].action
            case Input.NEXT | Input.PREVIOUS if self.all:
                keys = list(self.all)
                step = 1 if intent.act == Input.NEXT else -1
                place = keys.index(self.focus) + step if self.focus in keys else min(0, step)
                self.focus = keys[place % len(keys)]
            case act if act in DIRECTIONS and self.all:
                self._step(Vector2(DIRECTIONS[act]))
        return None

    def _step(self, way: Vector2) -> None:
        if self.focus not in self.all:
            self.focus = next(iter(self.all))
            return
        here = self.all[self.focus].box

        def ahead(control: Control) -> float:
            return (Vector2(control.box.center) - here.center).dot(way)

        def aside(control: Control) -> float:
            box = control.box
            if way.x:
                return max(0, box.top - here.bottom, here.top - box.bottom)
            return max(0, box.left - here.right, here.left - box.right)

        def is_beyond(control: Control) -> bool:
            return ahead(control) > (here.w if way.x else here.h) / 2

        def remoteness(control: Control) -> tuple[bool, float]:
            leaves_the_row = bool(way.x and aside(control))
            return leaves_the_row, ahead(control) + 4 * aside(control) + 60 * bool(aside(control))

        best = min(filter(is_beyond, self.all.values()), key=remoteness, default=None)
        if best:
            self.focus = best.key
