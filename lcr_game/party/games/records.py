"""The lines of an evening's journal. Their fields are the save format: see docs/save-format.md."""

from dataclasses import dataclass, field
from typing import TypeAlias

from lcr_game.engine import Command, Draw, Face, Join, Leave, Roll, Rules, Take
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.people.guests import Guest


@dataclass(frozen=True, slots=True)
class Started:
    number: int
    guests: tuple[Guest, ...]
    first: str
    rules: Rules
    stakes: Stakes
    heat: int = 0  # from 1, if it is one
    is_final: bool = False
    gives_stars: bool = False  # none did before format 3
    is_grand_final: bool = False
    twist: str = ""
    usual_rules: Rules | None = None  # the host's own, if these are a twist on them


@dataclass(frozen=True, slots=True)
class Dealt:
    """The tables of the heats to come. It abandons whatever was under way."""

    tables: tuple[tuple[Guest, ...], ...]
    rules: Rules
    stakes: Stakes
    gives_stars: bool = False


@dataclass(frozen=True, slots=True)
class Entered:
    guest: Guest
    heat: int


@dataclass(frozen=True, slots=True)
class Withdrew:
    """From the heats, while not at the table."""

    player: str


@dataclass(frozen=True, slots=True)
class Backed:
    picks: dict[str, str]  # whom each backer backs; "" for one who passed


@dataclass(frozen=True, slots=True)
class Rolled:
    player: str
    faces: str
    pips: tuple[int, ...] = ()
    real: bool = False


@dataclass(frozen=True, slots=True)
class Took:
    target: str


@dataclass(frozen=True, slots=True)
class Drew:
    card: str


@dataclass(frozen=True, slots=True)
class Joined:
    guest: Guest
    seat: int


@dataclass(frozen=True, slots=True)
class Left:
    player: str


@dataclass(frozen=True, slots=True)
class Undone:
    """Only the first `keep` moves of the game stand."""

    keep: int


@dataclass(frozen=True, slots=True)
class Won:
    """Kept beside the moves, so that no later change to the rules alters who won or owes."""

    number: int
    winner: str
    put_up: dict[str, int]
    # Format 1 has neither: its winners took everything.
    places: tuple[str, ...] = ()
    payouts: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Changed:
    guest: Guest


@dataclass(frozen=True, slots=True)
class Paid:
    payer: str
    payee: str
    amount: int


@dataclass(frozen=True, slots=True)
class Unpaid:
    """The latest such payment is taken back."""

    payment: Paid


@dataclass(frozen=True, slots=True)
class Households:
    payers: dict[str, str]  # Each guest who is paid for leads to the one who pays.


@dataclass(frozen=True, slots=True)
class Named:
    """The host's name for the evening. It replaces any before it, and may be empty."""

    name: str


@dataclass(frozen=True, slots=True)
class Reminded:
    """What was left unpaid has been shown once more."""


@dataclass(frozen=True, slots=True)
class Taught:
    """The table has been shown this lesson, and no undo takes that back."""

    topic: str


@dataclass(frozen=True, slots=True)
class Heard:
    """The announcer has said the line with this mark."""

    mark: str


@dataclass(frozen=True, slots=True)
class Arranged:
    """What set-up holds for the next game. Each field has the name of a setting."""

    rules: Rules
    stakes: Stakes
    heats: int | None = None
    real_dice: bool = False
    games: int | None = None


@dataclass(frozen=True, slots=True)
class Planned:
    """The evening's plan. It replaces any before it."""

    games: int | None  # The grand final is one of them. With None, the plan is to a time.
    is_open: bool = False  # There is no final, and as many more may follow as the host likes.

    def __post_init__(self) -> None:
        if self.games is not None and self.games < 1:
            raise ValueError("A plan has at least one game.")


@dataclass(frozen=True, slots=True)
class Customs:
    """The settings that are remembered for the party that chose them."""

    rules: Rules = field(default_factory=Rules)
    for_little_ones: bool = False
    easy_to_see_and_hear: bool = False


@dataclass(frozen=True, slots=True)
class Cleared:
    """The table is cleared for another evening. Until this one has ended, it can be continued."""

    seats: tuple[str, ...]
    customs: Customs | None = None  # A game from the command line says nothing about them.


@dataclass(frozen=True, slots=True)
class Continued:
    """The host said that, after a long pause, it is still the same evening."""


@dataclass(frozen=True, slots=True)
class Finished:
    """There are no more games, and the closing ceremony is due."""


@dataclass(frozen=True, slots=True)
class Ended:
    is_settled: bool = False  # Version 1 couldn't mark payments, so its evenings count as paid.


MoveRecord: TypeAlias = Rolled | Took | Drew | Joined | Left
# These are no sign that play has gone on, and can come long after it.
Note: TypeAlias = (
    Changed
    | Paid
    | Unpaid
    | Households
    | Named
    | Reminded
    | Taught
    | Heard
    | Arranged
    | Planned
    | Cleared
)
Record: TypeAlias = (
    MoveRecord
    | Note
    | Started
    | Dealt
    | Entered
    | Withdrew
    | Backed
    | Undone
    | Won
    | Continued
    | Finished
    | Ended
)


def command_of(move: MoveRecord) -> Command:
    match move:
        case Rolled(_, faces, pips):
            return Roll(tuple(map(Face, faces)), pips)
        case Took(target):
            return Take(target)
        case Drew(card):
            return Draw(card)
        case Joined(guest, seat):
            return Join(guest.id, seat)
        case Left(player):
            return Leave(player)
