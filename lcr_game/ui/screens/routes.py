"""Where a screen can ask to go. `navigation` decides what that takes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from lcr_game.base.chore import Steps
from lcr_game.engine import Rules
from lcr_game.party.games.evening import Evening
from lcr_game.party.people.guests import Guest
from lcr_game.party.programme import Fixture
from lcr_game.ui.platform.intents import Intent
from lcr_game.ui.widgets.controls import Action

if TYPE_CHECKING:
    from lcr_game.guest_lists.reading import Reading
    from lcr_game.photos.pictures import Picture


class To(Enum):
    # Whole screens.
    TITLE = auto()
    SET_UP = auto()
    TABLE = auto()
    HEATS = auto()
    PLACES = auto()
    BETWEEN_GAMES = auto()
    HALL_OF_FAME = auto()
    HOW_TO_PLAY = auto()  # it goes back to the screen that asked

    # Sheets, which lie over the screen that asked.
    PAUSE = auto()
    SETTINGS = auto()
    SOUND = auto()
    RULES = auto()
    SCORES = auto()
    FAIRNESS = auto()
    GUEST_BOOK = auto()
    BACKUPS = auto()
    EVERYONE = auto()
    LATECOMER = auto()
    LEAVER = auto()
    MORE = auto()  # behind the pause menu
    LANGUAGES = auto()
    WAYS_TO_PLAY = auto()
    TIME_LIMIT = auto()
    TIME_IS_SHORT = auto()
    HOUSE_RULES = auto()
    STAKES = auto()
    SEATED_GUESTS = auto()
    RETURNING_GUESTS = auto()
    UNLOCK = auto()
    ABOUT = auto()
    LICENCES = auto()

    # Steps whose end depends on the evening.
    BACK = auto()
    OUT_OF_SHEETS = auto()
    NEXT = auto()  # whatever the programme has next
    NEXT_BY_ITSELF = auto()
    AFTER_THE_GAME = auto()
    AFTER_CELEBRATION = auto()
    UNDO = auto()  # It asks first if that would withdraw a win.
    SHOW_AGAIN = auto()
    NEXT_GAME = auto()  # by way of the cards, if there are any
    OPENING = auto()  # of the game that has been started
    FINISH = auto()  # by way of the grand final, if there can be one
    GRAND_FINAL = auto()
    CEREMONY = auto()
    GOOD_NIGHT = auto()  # after the ceremony
    QUIT = auto()
    ASK_TO_QUIT = auto()
    CLOSE_WINDOW = auto()


@dataclass(frozen=True)
class Answer:
    label: str
    action: Action | None = None


@dataclass(frozen=True)
class Ask:
    """The first answer is the harmless one: it has the focus, and Esc gives it."""

    title: str
    detail: str
    answers: Sequence[Answer]
    about: Guest | None = None  # Their face is shown.


@dataclass(frozen=True)
class Answered:
    """The screen that asked carries it out, and shows any refusal."""

    action: Action


@dataclass(frozen=True)
class StartGame:
    first: str | None


@dataclass(frozen=True)
class OpenGame:
    """The Host has just started it."""

    fixture: Fixture
    is_repeat: bool


@dataclass(frozen=True)
class Twisted:
    """The next game, with a twist on the host's rules."""

    twist: str
    rules: Rules


@dataclass(frozen=True)
class Work:
    """Done behind a sheet that takes no input. The screen that asked shows any refusal."""

    title: str
    steps: Steps[Any]
    then: Callable[[Any], object]


@dataclass(frozen=True)
class OpenBackup:
    dropped: Intent


@dataclass(frozen=True)
class LookBack:
    evening: Evening


@dataclass(frozen=True)
class SettleUp:
    evening: Evening
    then: Route | None = None  # It is followed once every payment has been seen.


@dataclass(frozen=True)
class Households:
    evening: Evening


@dataclass(frozen=True)
class EditGuest:
    guest_id: str
    in_game: bool = False


@dataclass(frozen=True)
class SayGoodbye:
    guest_id: str


@dataclass(frozen=True)
class TakeOver:
    """A latecomer of this name sits down beside the guest, who is then seen off."""

    name: str
    guest_id: str


@dataclass(frozen=True)
class SayName:
    guest_id: str


@dataclass(frozen=True)
class FramePhoto:
    guest_id: str
    path: Path | None = None


@dataclass(frozen=True)
class GroupPhoto:
    source: Path | Picture | None = None


@dataclass(frozen=True)
class MatchPhotos:
    paths: Sequence[Path]


@dataclass(frozen=True)
class PickFirstRoller:
    pick: Callable[[str | None], object]
    advice: str = ""


@dataclass(frozen=True)
class ReviewList:
    readings: Sequence[Reading]


@dataclass(frozen=True)
class ReadLicence:
    name: str


@dataclass(frozen=True)
class OpenList:
    """A guest list that was dropped elsewhere, for set-up to read."""

    dropped: Intent


Route: TypeAlias = (
    To
    | Ask
    | Answered
    | StartGame
    | OpenGame
    | Twisted
    | Work
    | LookBack
    | SettleUp
    | Households
    | OpenBackup
    | EditGuest
    | SayGoodbye
    | TakeOver
    | SayName
    | FramePhoto
    | GroupPhoto
    | MatchPhotos
    | PickFirstRoller
    | ReviewList
    | OpenList
    | ReadLicence
)
