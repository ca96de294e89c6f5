"""What the host has chosen."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from lcr_game.base.language import is_english
from lcr_game.engine import Rules
from lcr_game.party.games import picks
from lcr_game.party.games.stakes import Stakes

MAX_VOLUME = 10
MAX_MINUTES = 600


class Speed(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class Talk(StrEnum):
    OFF = "off"
    NAMES = "names"
    LIVELY = "lively"


class Picking(StrEnum):
    AUTO = "auto"
    ON = "on"
    OFF = "off"


_EASY = {
    "easy_to_see_and_hear": True,
    "large_print": True,
    "theme": "high-contrast",
    "speed": Speed.RELAXED,
    "music_volume": 0,
}


@dataclass(frozen=True, kw_only=True)
class Settings:
    speed: Speed = Speed.NORMAL
    autoplay: bool = False  # Only the command line asks for it.
    finish_minutes: int = 0  # the time limit, for all the games that follow
    finish_by: int = 0  # when that runs out, in Unix seconds; 0 until a game has started it
    volume: int = 9  # It is over the effects, and the two below.
    voice_volume: int = MAX_VOLUME
    music_volume: int = 7
    muted: bool = False
    talk: Talk = Talk.LIVELY
    fullscreen: bool = True
    display: int = 0
    theme: str = "auto"
    language: str = "auto"  # the system's
    arrow_dice: bool | None = None  # with None, where letters would mean nothing
    large_print: bool = False
    easy_to_see_and_hear: bool = False  # every line is captioned, and arrow keys are a clicker's
    reduced_motion: bool = False
    real_dice: bool = False
    games: int | None = None  # in the evening's plan; None leaves that to the game
    heats: int | None = None  # 0 leaves their number to the game, and only a flag gives another
    picks: Picking = Picking.AUTO
    offers_twists: bool = True  # the cards before each next game
    for_little_ones: bool = False  # The chips are big, and laid out to count.
    rules: Rules = field(default_factory=Rules)
    stakes: Stakes = field(default_factory=Stakes)

    @property
    def usually_has_arrows(self) -> bool:
        return self.for_little_ones or not is_english()

    @property
    def has_arrows(self) -> bool:
        if self.real_dice and not self.rules.pips:  # The screen shows what is on the room's dice.
            return False
        return self.usually_has_arrows if self.arrow_dice is None else self.arrow_dice

    def made_easy(self, is_on: bool) -> dict[str, Any]:
        """The changes for "Easy to see". Off, it spares whatever was changed since."""
        if is_on:
            return dict(_EASY)
        untouched = (name for name, value in _EASY.items() if getattr(self, name) == value)
        return {name: getattr(Settings(), name) for name in untouched}

    def picks_suit(self, seats: int) -> bool:
        is_distracting = self.for_little_ones or self.real_dice
        return seats <= picks.MOST_PLAYERS_UNASKED_FOR and not is_distracting

    def wants_picks(self, seats: int) -> bool:
        return self.picks_suit(seats) if self.picks == Picking.AUTO else self.picks == Picking.ON

    def has_picks(self, seats: int) -> bool:
        return self.wants_picks(seats) and seats >= picks.FEWEST_PLAYERS

    def __post_init__(self) -> None:
        volumes = (self.volume, self.voice_volume, self.music_volume)
        if not all(0 <= volume <= MAX_VOLUME for volume in volumes) or self.finish_minutes < 0:
            raise ValueError("A setting is out of range.")
        if self.games is not None and self.games < 1:
            raise ValueError("A plan has at least one game.")
