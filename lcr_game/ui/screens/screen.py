"""What every screen has in common."""

import math
from typing import TypeVar

from pygame import Vector2

from lcr_game.base.chore import Chore, Steps
from lcr_game.base.language import _, counted
from lcr_game.base.mistake import Mistake
from lcr_game.engine import GameError
from lcr_game.party.games.evening import Evening
from lcr_game.party.likenesses import Likenesses
from lcr_game.party.people.guests import GuestBook
from lcr_game.party.settings import Settings
from lcr_game.party.shown import Shown
from lcr_game.ui.platform import clipboard
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import Route
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.widgets.controls import MAIN, Action, Controls
from lcr_game.ui.widgets.field import FIELD, Field
from lcr_game.ui.widgets.form import Form
from lcr_game.words import phrases

_Result = TypeVar("_Result")


class Screen:
    is_overlay = False
    is_a_question = False  # it takes no press until every button has rested for a moment
    is_quiet = False  # the music stops
    has_own_music = False  # Otherwise that of the screen under it plays on.
    is_before_play = False  # An earlier evening's debts may be shown over it.
    heading = ""  # a catalogue entry
    # Where input may lead under the child lock. With None, the screen gets no input then.
    # The class of a screen stands for any `Open` of it.
    routes_when_locked: tuple[Route | type, ...] | None = None

    shows_payments_of: Evening | None = None  # Quitting need not show them again.

    def __init__(self, context: Context) -> None:
        self.context = context
        self.title = _(self.heading)  # also for the window's title bar
        self.controls = Controls()
        self.controls.focus = MAIN
        self.unchanged_for = math.inf  # since something new came under the pointer
        self.field: Field | None = None
        self.playhead = context.new_playhead()
        self.age = 0.0
        self.complaint = ""  # why the last thing asked for was refused

    @property
    def settings(self) -> Settings:
        return self.context.settings

    @property
    def shown(self) -> Shown:
        """The game and the evening, as the room knows them."""
        return self.context.audience.knows

    @property
    def guests(self) -> GuestBook:
        return self.context.party.guests

    @property
    def likenesses(self) -> Likenesses:
        return self.context.party.likenesses

    @property
    def leaf(self) -> object:
        """When this changes, the last picture stays up until the next one's art is ready."""
        return None

    @property
    def takes_pokes(self) -> bool:
        """A click on a figure means nothing else just now, so the figure may answer it."""
        return False

    @property
    def is_playing(self) -> bool:
        """Something is going on that the room may be watching, with nobody's hand on the mouse."""
        return False

    @property
    def arrows_are_a_clicker(self) -> bool:
        """The keyboard's arrows are then Forward and Back."""
        return self.settings.easy_to_see_and_hear

    @property
    def is_aiming(self) -> bool:
        """A clicker's Back is stepping from guest to guest."""
        return False

    @property
    def music(self) -> tuple[Piece, int]:
        """What plays behind this screen and its sheets, and its tension from 0 to 2."""
        return Piece.WELCOME, 0

    def go(self, route: Route) -> None:
        self.context.routes.append(route)

    def to(self, route: Route) -> Action:
        """The action of a control that leads there."""
        return lambda: self.go(route)

    def start_chore(self, steps: Steps[_Result]) -> Chore[_Result]:
        """The screen is painted again when it is done. It is dropped if the screen closes."""
        return self.context.chores.add(steps, owner=self)

    def ignore_second_click(self) -> None:
        """Call it when a click has put something else under the pointer."""
        self.unchanged_for = 0.0

    def update(self, seconds: float) -> bool:
        """True if it must be painted again."""
        self.age += seconds
        return self.field is not None and self.field.update(seconds)

    def paint(self, painter: Painter) -> None:
        self.controls.begin()
        self.draw(painter, Form(painter, self.controls))

    def paint_what_may_come(self, painter: Painter) -> Steps[None]:
        """Nothing painted here is shown, but after each step its art is ordered."""
        yield

    def draw(self, painter: Painter, form: Form) -> None:
        raise NotImplementedError

    def receive(self, intent: Intent) -> None:
        if intent.act == Input.DROP_FILE:
            self.complaint = ""
        elif intent.act == Input.PRESS and intent.at is not None and self.takes_pokes:
            self._poke(intent.at)
        self.attempt(lambda: self.handle(intent))

    def _poke(self, at: Vector2) -> None:
        context = self.context
        pixel, sprites = context.new_painter().pixel_at(at), context.display.picture.sprites
        if self.controls.at(at) is None and context.pokes.poke(sprites, pixel):
            context.play("keep")

    def attempt(self, action: Action) -> None:
        """A refusal ends up here, to be shown by the screen that asked."""
        try:
            action()
        except (Mistake, GameError) as refusal:
            self.complaint = phrases.refusal(refusal, self.shown.guests)
            self.context.play("refuse")

    def handle(self, intent: Intent) -> None:
        if intent.act in (Input.PRESS, Input.TYPE):
            self.complaint = ""
        if self.field and self.field.take(intent, self.controls):
            if intent.act == Input.TYPE and self.field.overflowed:
                raise Mistake(
                    counted(
                        "That is the limit of {count} letter.",
                        "That is the limit of {count} letters.",
                        self.field.limit,
                    )
                )
        elif intent.act == Input.BACK:
            self.back()
        elif intent.act == Input.PASTE:
            self.paste(clipboard.read())
        elif action := self.controls.handle(intent):
            self.context.play("click")
            action()
        elif (
            self.field
            and self.controls.focus == FIELD
            and intent.act in (Input.NEXT, Input.PREVIOUS)
        ):
            self.field.set(self.field.value)  # selected, so that typing replaces it

    def paste(self, pasted: str) -> None:
        if self.field:
            self.controls.focus = FIELD
            self.field.insert(pasted.strip())

    def back(self) -> None:
        """Esc, or B on a gamepad."""

    def leave(self) -> None:
        """It has closed. Its controls refer to it, and would keep its 8 MB pictures in memory."""
        self.controls, self.field = Controls(), None

    def uncovered(self) -> None:
        """The overlay that lay on this screen has closed."""
