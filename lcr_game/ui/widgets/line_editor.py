"""One line being typed: its caret, its selection and the keys that change them."""

import re

import pygame

from lcr_game.base.names import is_printable
from lcr_game.ui.platform import clipboard
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.render import text


class LineEditor:
    def __init__(self, limit: int, value: str = "") -> None:
        self.limit = limit
        self.composing = ""  # what an input method is still working on
        self.overflowed = False
        self.set(value)

    def set(self, value: str) -> None:
        """All of it is selected, so that typing replaces it."""
        self.value, self.anchor, self.caret = value, 0, len(value)

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    def move(self, index: int, *, extend: bool = False) -> None:
        self.caret = index
        if not extend:
            self.anchor = index

    def insert(self, typed: str) -> None:
        start, end = self.selection
        typed = "".join(filter(is_printable, re.sub(r"\s", " ", typed)))
        room = self.limit - len(self.value) + end - start
        self.overflowed = len(typed) > room
        kept = typed[: max(stop for stop in text.boundaries(typed[: room + 8]) if stop <= room)]
        self.value = self.value[:start] + kept + self.value[end:]
        self.composing = ""
        self.move(start + len(kept))

    def handle(self, intent: Intent) -> bool:
        """True if the intent was an edit."""
        match intent.act:
            case Input.TYPE:
                self.insert(intent.text)
            case Input.LEFT | Input.RIGHT if self.value and intent.key:
                self._arrow(-1 if intent.act == Input.LEFT else 1, intent)
            case Input.KEY:
                self._key(intent)
            case _:
                return False
        return True

    def _arrow(self, way: int, intent: Intent) -> None:
        if self.anchor != self.caret and not intent.shift:
            self.move(self.selection[way > 0])
        else:
            self.move(self._beside_caret(way, intent.command), extend=intent.shift)

    def _key(self, intent: Intent) -> None:
        start, end = self.selection
        match intent.key:
            case pygame.K_BACKSPACE | pygame.K_DELETE:
                if start == end:
                    way = 1 if intent.key == pygame.K_DELETE else -1
                    self.move(self._beside_caret(way, intent.command), extend=True)
                self.insert("")
            case pygame.K_HOME | pygame.K_END:
                self.move(len(self.value) * (intent.key == pygame.K_END), extend=intent.shift)
            case pygame.K_a if intent.command:
                self.set(self.value)
            case pygame.K_c | pygame.K_x if intent.command and start != end:
                clipboard.write(self.value[start:end])
                if intent.key == pygame.K_x:
                    self.insert("")

    def _beside_caret(self, way: int, by_word: bool) -> int:
        stops = text.boundaries(self.value)
        if by_word:
            stops = [0, *(space.end() for space in re.finditer(" +", self.value)), len(self.value)]
        if way > 0:
            return next((stop for stop in stops if stop > self.caret), self.caret)
        return next((stop for stop in reversed(stops) if stop < self.caret), self.caret)
