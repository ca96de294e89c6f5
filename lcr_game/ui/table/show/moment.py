"""All that a frame of the table is drawn from."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from lcr_game.party.games.stakes import Stakes
from lcr_game.ui.table.show.pointing import Blend
from lcr_game.ui.table.show.script import Script
from lcr_game.ui.table.world.pitch import DiePose
from lcr_game.ui.theatre.camera import Camera
from lcr_game.ui.theatre.performance import STILL_ROOM, RoomClock
from lcr_game.words.notice import Notice
from lcr_game.words.prizes import NOTHING, Winnings


class Held(NamedTuple):
    """Dice in the hand."""

    camera: Camera
    poses: tuple[DiePose, ...]
    seconds: float
    shaken: float  # a clock that runs faster the harder they are shaken


class TableMoment(NamedTuple):
    script: Script
    now: float
    is_calm: bool = False  # reduced motion
    stakes: Stakes = Stakes()  # what the chips are worth
    won: Winnings = NOTHING
    picks: Mapping[str, str] = MappingProxyType({})  # whom each backer backs
    crowned: frozenset[str] = frozenset()  # the defending champions
    clock: RoomClock = STILL_ROOM
    tick: int = 0  # of the room's life
    held: Held | None = None
    shows_last_roll: bool = True
    aimed: str | None = None  # the player that a wild, or a backer, is pointing at
    pointed_at: Mapping[str, Blend] = MappingProxyType({})  # Those whom that concerns.
    backer: str | None = None  # who is choosing whom to cheer for
    throned: frozenset[str] = frozenset()
    told: str = ""  # the last roll's sentence, while it is kept on show
    caption: str = ""  # what is being said, where every line is captioned
    recalled: tuple[int, str] | None = None  # It is a lesson's die and words, after its turn.
    notice: Notice | None = None
    is_top_line_taken: bool = False  # so that a showdown's heading must give way
