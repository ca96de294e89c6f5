"""Where a screen can ask to go. `navigation` takes it there."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pkgutil import resolve_name
from typing import Any, Concatenate, ParamSpec, TypeAlias

from lcr_game.base.chore import Steps
from lcr_game.engine import Rules
from lcr_game.party.people.guests import Guest
from lcr_game.party.scene_order import Due
from lcr_game.ui.platform.intents import Intent
from lcr_game.ui.widgets.controls import Action

_Details = ParamSpec("_Details")


class Open:
    """Opens any screen over the one that asked, which `To.BACK` returns to.

    The screen is made from the context and these details only when the route is followed.
    """

    def __init__(
        self,
        screen: Callable[Concatenate[Any, _Details], Any],
        *details: _Details.args,
        **named: _Details.kwargs,
    ) -> None:
        self.screen: Callable[..., Any] = screen
        self.details, self.named = details, named


class To(Enum):
    # These are steps, whose end depends on the evening or on what is open.
    BACK = auto()
    OUT_OF_SHEETS = auto()
    TITLE = auto()
    SET_UP = auto()
    TABLE = auto()  # or wherever else the evening has got to
    HEATS = auto()
    PLACES = auto()
    BETWEEN_GAMES = auto()  # or the ceremony, after the last
    NEXT = auto()  # whatever the programme has next
    HURRY_UP = auto()  # Between heats, it also starts the next.
    AFTER_THE_GAME = auto()
    AFTER_CELEBRATION = auto()
    UNDO = auto()  # It asks first if that would withdraw a win.
    SHOW_AGAIN = auto()
    TIME_IS_SHORT = auto()
    LOCK = auto()
    NEXT_GAME = auto()  # by way of the cards, if there are any
    OPENING = auto()  # of the game that has been started
    FINISH = auto()  # by way of the grand final, if there can be one
    GRAND_FINAL = auto()
    CEREMONY = auto()
    GOOD_NIGHT = auto()  # after the ceremony
    PLAY_AGAIN = auto()  # a new evening at the same table
    QUIT = auto()
    ASK_TO_QUIT = auto()
    CLOSE_WINDOW = auto()

    # These name their screens, for askers that must not import them, such as the title.
    ALBUM = "family.album:Album"
    GEAR = "menus.gear:Gear"
    HOW_TO_PLAY = "welcome.demonstration:Demonstration"
    OUR_RULES = "set_up.our_rules:OurRules"
    PAUSE = "menus.pause:Pause"
    PEOPLE = "set_up.set_up:SetUp.in_play"
    RULES = "reading.reading:Reading"
    SCORES = "results.scoreboard:Scoreboard"
    SETTLE_UP = "closing.settle_up:SettleUp"
    TONIGHT = "set_up.tonight:Tonight"
    UNLOCK = "menus.unlock:Unlock"

    @property
    def screen(self) -> Callable[..., Any]:
        """The class that it names, which is imported now if it hasn't been yet."""
        screen: Callable[..., Any] = resolve_name(f"{__package__}.{self.value}")
        return screen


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
    """The screen that asked carries out the action, and shows any refusal."""

    action: Action


@dataclass(frozen=True)
class Work:
    """It is done behind a sheet that takes no input. The screen that asked shows any refusal."""

    title: str
    steps: Steps[Any]
    then: Callable[[Any], object]


@dataclass(frozen=True)
class StartGame:
    first: str | None


@dataclass(frozen=True)
class Twisted:
    """The next game, with a twist on the host's rules."""

    twist: str
    rules: Rules


@dataclass(frozen=True)
class OpenBackup:
    dropped: Intent


@dataclass(frozen=True)
class OpenList:
    """A guest list that was dropped elsewhere, for set-up to read."""

    dropped: Intent


Route: TypeAlias = (
    Open | To | Due | Ask | Answered | Work | StartGame | Twisted | OpenBackup | OpenList
)
