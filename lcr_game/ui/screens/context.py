"""What a screen is given to work with."""

from collections import deque
from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Any

import pygame

from lcr_game.base import language
from lcr_game.base.chore import Chores
from lcr_game.party.audience import Audience
from lcr_game.party.host import Host
from lcr_game.party.settings import Settings
from lcr_game.ui.platform.camera import Webcam
from lcr_game.ui.platform.display import Display
from lcr_game.ui.render.effects_quality import EffectsQuality
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.theme import choose_theme, out_of_season, pictures_for
from lcr_game.ui.screens.routes import Route
from lcr_game.ui.sound.audio import Audio
from lcr_game.ui.sound.microphone import Microphone
from lcr_game.ui.theatre.performance import RoomClock
from lcr_game.ui.theatre.playhead import Playhead
from lcr_game.ui.theatre.pokes import Pokes
from lcr_game.words.devices import Device

if TYPE_CHECKING:
    from lcr_game.party.photo_batch import PhotoBatch
    from lcr_game.party.plan import Forecast
    from lcr_game.party.scores.moments import Retelling
    from lcr_game.planning.clock import Clock
    from lcr_game.ui.sound.announcer import Announcer
    from lcr_game.ui.sound.voice import Voice
    from lcr_game.ui.table.show.thrower import Thrower


class Context:
    def __init__(self, host: Host, display: Display) -> None:
        self.host = host  # for screens that make moves; it runs ahead of the show
        self.party = host.party
        self.audience = Audience(host)
        self.display = display
        self.audio = Audio()
        self.microphone = Microphone()
        self.camera = Webcam()
        self.photo_batches: list[PhotoBatch] = []
        self.quality = EffectsQuality()
        self.pokes = Pokes()
        self.is_looking_ahead = False  # What is painted meanwhile is never shown.
        self.routes: deque[Route] = deque()  # asked for, and not yet followed
        self.chores = Chores()
        self.device = Device.MOUSE  # as far as the latest press says
        self.is_locked = False  # against small hands
        self._retelling: Retelling | None = None
        self.follow_settings()

    @cached_property
    def voice(self) -> "Voice":
        from lcr_game.ui.sound.voice import Voice

        return Voice(self.party, self.audio)

    @cached_property
    def announcer(self) -> "Announcer":
        """Like the voice, it is not loaded until the first frame is up."""
        from lcr_game.ui.sound.announcer import Announcer

        return Announcer(self.party, lambda: self.audience.knows, self.voice)

    @cached_property
    def clock(self) -> "Clock":
        from lcr_game.planning.clock import Clock

        return Clock(self.host)

    @property
    def settings(self) -> Settings:
        return self.party.settings

    @property
    def language(self) -> str:
        """The one chosen, or else the first of the system's that the game speaks."""
        of_the_system = (locale["language"] for locale in pygame.system.get_pref_locales())
        liked = [self.settings.language, *language.of_the_environment(), *of_the_system]
        return language.first_known(liked)

    def change(self, **changes: Any) -> None:
        self.party.preferences.change(**changes)
        if "finish_minutes" in changes:
            self.clock.restart()
        if changes.keys() & {"finish_minutes", "games", "heats"} and self.settings.heats is None:
            self.host.programme.plan_afresh()
        if "language" in changes:
            with self.party.guests.renaming_ready_made():
                language.switch_to(self.language)
        self.follow_settings()

    def forecast(self, *, is_new_game: bool = True, **changes: Any) -> "Forecast":
        """For the settings in force, or for what they would be after these changes."""
        from lcr_game.planning.estimate import Estimate

        settings = replace(self.settings, **changes)
        known = Estimate(self.party, self.clock).forecast(settings, is_new_game=is_new_game)
        if self.audience.knows.has_dice_in_the_air:  # The time would give the roll away.
            return replace(known, minutes=0, may_not_fit=False)
        return known

    @cached_property
    def thrower(self) -> "Thrower":
        """It outlasts each table, so that a roll is shown again as it was thrown."""
        from lcr_game.ui.table.show.thrower import Thrower

        return Thrower()

    def new_painter(self) -> Painter:
        album = self.party.likenesses.album
        return Painter(self.display.stage, self.theme, album, self.settings.large_print)

    def clock_at(self, seconds: float) -> RoomClock:
        moves = not self.settings.reduced_motion
        return RoomClock(
            seconds, moves, self.display.has_gpu, self.pokes.under_way, not self.is_looking_ahead
        )

    def retelling(self) -> "Retelling":
        """It is of the game just won. Asking early has it worked out between frames."""
        from lcr_game.party.scores.moments import Retelling

        if self._retelling is None or self._retelling.end is not self.host.game.state:
            self._retelling = Retelling(self.host.game)
            self.chores.add(self._retelling.steps)
        return self._retelling

    def new_playhead(self) -> Playhead:
        return Playhead(lambda: self.announcer, self.play)

    def play(self, sound: str, loudness: float = 1, pan: float = 0.0, pitch: float = 0.0) -> None:
        """`pan` runs from -1 on the left to 1, and `pitch` from 0 to 1 as the pot fills."""
        self.audio.play(sound, loudness, pan, pitch)

    def follow_the_clock(self, seconds: float = 0) -> bool:
        """True if the time that is left has just made the next game the grand final."""
        from lcr_game.planning import timetable

        self.clock.update(seconds)
        return timetable.call_the_final_when_due(self.host, self.clock)

    def follow_photos(self) -> bool:
        """True if any batch of them has moved on."""
        changes = [batch.update() for batch in self.photo_batches]
        self.photo_batches = [b for b in self.photo_batches if b.is_busy or not b.is_closed]
        return any(changes)

    def hush(self) -> None:
        """Cut off whatever is being said or sounded, but for the music."""
        self.announcer.cut()
        self.audio.hush()

    def follow_settings(self) -> None:
        self.theme = choose_theme(self.settings.theme, date.today())
        self.audio.follow(self.settings, self.theme.name)
        self.party.guests.pictures = pictures_for(self.theme)
        self.party.guests.take_off(out_of_season(self.theme, date.today()))
        if self.settings.fullscreen != self.display.fullscreen:
            self.display.set_fullscreen(self.settings.fullscreen)
