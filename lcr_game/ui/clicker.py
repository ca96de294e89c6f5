"""Many presentation clickers send arrow keys. This reads them as Page Down and Page Up."""

import pygame
from pygame import Event

from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.widgets.field import FIELD

_BUTTONS = {
    pygame.K_RIGHT: pygame.K_PAGEDOWN,
    pygame.K_DOWN: pygame.K_PAGEDOWN,
    pygame.K_LEFT: pygame.K_PAGEUP,
    pygame.K_UP: pygame.K_PAGEUP,
}


class ArrowClicker:
    def __init__(self) -> None:
        self._held: dict[int, int] = {}  # a key keeps its meaning until it is let go
        # Arrows that have paused the game must also be able to leave the menu.
        self._is_in_use = False

    def as_meant(self, event: Event, screen: Screen) -> Event:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
        is_other_key = event.type == pygame.KEYDOWN and event.key not in _BUTTONS
        if is_other_key or event.type == pygame.MOUSEBUTTONDOWN:
            self._is_in_use = False
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP) or event.key not in _BUTTONS:
            return event
        if event.type == pygame.KEYUP:
            key = self._held.pop(event.key, event.key)
        else:
            self._is_in_use |= screen.arrows_are_a_clicker
            is_button = self._is_in_use and not _is_for_the_field(event.key, screen)
            key = self._held.setdefault(event.key, _BUTTONS[event.key] if is_button else event.key)
        return Event(event.type, event.dict | {"key": key})


def _is_for_the_field(key: int, screen: Screen) -> bool:
    """Back leaves a field once it can't move the caret, or a clicker would be stuck there."""
    field = screen.field
    if not (field and screen.controls.focus == FIELD):
        return False
    is_way_out = key == pygame.K_UP or (key == pygame.K_LEFT and field.selection == (0, 0))
    return bool(field.composing or (field.value and not is_way_out))
