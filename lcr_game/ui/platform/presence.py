"""Hides a pointer that lies still, and lets the screen sleep once the room has gone."""

import pygame

from lcr_game.ui.platform.intents import Intent

POINTER_SECONDS = 3
LONG_GONE_SECONDS = 50
SCREENSAVER_SECONDS = 20 * 60


class Presence:
    def __init__(self) -> None:
        self._pointer_still = 0.0
        self._all_still = 0.0

    @property
    def is_away(self) -> bool:
        """Nobody has touched anything for a while."""
        return self._all_still >= POINTER_SECONDS

    @property
    def is_long_gone(self) -> bool:
        return self._all_still >= LONG_GONE_SECONDS

    def notice(self, intent: Intent) -> None:
        self._all_still = 0
        if intent.at is not None:
            self._pointer_still = 0

    def update(self, seconds: float, is_playing: bool) -> None:
        self._pointer_still += seconds
        self._all_still = 0 if is_playing else self._all_still + seconds
        shows_pointer = self._pointer_still < POINTER_SECONDS
        if shows_pointer != pygame.mouse.get_visible():
            pygame.mouse.set_visible(shows_pointer)
        may_sleep = self._all_still >= SCREENSAVER_SECONDS
        if may_sleep != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(may_sleep)
