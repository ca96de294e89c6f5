"""What a screen is given to work with."""

from collections import deque
from datetime import date
from typing import Any

from lcr_game.party.host import Host
from lcr_game.party.settings import Settings
from lcr_game.ui.platform.display import Display
from lcr_game.ui.render.theme import choose_theme, pictures_for
from lcr_game.ui.render.thrift import Thrift
from lcr_game.ui.screens.routes import Route
from lcr_game.ui.sound.audio import Audio
from lcr_game.ui.table.chances import Chances


class Context:
    def __init__(self, host: Host, display: Display) -> None:
        self.host = host
        self.display = display
        self.audio = Audio()
        self.thrift = Thrift()
        self.chances = Chances()  # those of the current game
        self.routes: deque[Route] = deque()  # asked for, and not yet followed
        self._follow_settings()

    @property
    def settings(self) -> Settings:
        return self.host.settings

    def change(self, **changes: Any) -> None:
        self.host.preferences.change(**changes)
        self._follow_settings()

    def play(self, sound: str, loudness: float = 1, pan: float = 0.0, pitch: float = 0.0) -> None:
        """`pan` runs from -1 on the left to 1, and `pitch` from 0 to 1 as the pot fills."""
        self.audio.play(sound, loudness, pan, pitch)

    def _follow_settings(self) -> None:
        self.theme = choose_theme(self.settings.theme, date.today())
        self.audio.follow(self.settings, self.theme.name)
        self.host.guests.pictures = pictures_for(self.theme)
        if self.settings.fullscreen != self.display.fullscreen:
            self.display.set_fullscreen(self.settings.fullscreen)
