"""What a list was read as: each of its lines, seated or left out, and what is unsure."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from lcr_game.base import names
from lcr_game.base.language import _, entry
from lcr_game.guest_lists.limits import MAX_NAMES, too_many
from lcr_game.guest_lists.vocabulary import has_letters, is_garbled, looks_like_name

_LONGEST_QUOTE = 120


class Reason(Enum):
    """Why a line is left out."""

    HEADINGS = entry("the headings of the columns")
    TITLE = entry("looks like a title or a heading")
    NOT_A_NAME = entry("doesn't look like a name")
    APART = entry("stands apart from the names")
    TOO_LONG = entry("too long for a name")
    NO_NAME = entry("nothing in the column of names")
    SAID_NO = entry("said no")
    CROSSED_OUT = entry("crossed out")
    HIDDEN = entry("hidden in the spreadsheet")
    REPEAT = entry("already on the list")


class Doubt(Enum):
    COUPLE = entry("one player or two?")
    COMMA = entry("one name or two?")
    SEVERAL = entry("are these all players?")
    NOTE = entry("which part is the name?")
    NOT_A_NAME = entry("is this a name?")
    GARBLED = entry("has odd characters; is it spelt right?")
    APART = entry("stands apart; is this a player?")
    NO_YES = entry("hasn't said yes")
    FROM_ADDRESS = entry("the name is a guess from the address")
    SHORTENED = entry("shortened to fit")
    TWICE = entry("the same name is on the list twice")
    RUN_TOGETHER = entry("quotation marks join several rows")


class Way(Enum):
    """How a line's words become names."""

    WHOLE = auto()
    SPLIT = auto()
    FLIPPED = auto()
    JOINED = auto()
    BEFORE = auto()  # its note, colon or first comma
    AFTER = auto()


@dataclass(frozen=True)
class ListLine:
    """A line, a row, or one of the several entries on a line."""

    text: str
    ways: Mapping[Way, Sequence[str]]  # the names that it could give, the likeliest first
    left_out: Reason | None = None
    doubt: Doubt | None = None

    @staticmethod
    def of(text: str, left_out: Reason | None = None, doubt: Doubt | None = None) -> "ListLine":
        return ListLine(text, {Way.WHOLE: [text]}, left_out, doubt)

    @property
    def likeliest(self) -> Way:
        return next(iter(self.ways))

    @property
    def names(self) -> Sequence[str]:
        return self.ways[self.likeliest]

    def prefer(self, way: Way) -> "ListLine":
        return replace(self, ways={way: self.ways[way], **self.ways}) if way in self.ways else self

    def leave_out(self, reason: Reason | None) -> "ListLine":
        return replace(self, left_out=reason or self.left_out)

    def question(self, doubt: Doubt | None) -> "ListLine":
        return replace(self, doubt=doubt or self.doubt)


@dataclass(frozen=True)
class ListReading:
    """One way to read the whole list. A table has one for each column, read when asked for."""

    title: str  # the column's heading, if any
    read: Callable[[], Iterable[ListLine]]
    doubts: Sequence[str] = ()  # about the whole list

    @cached_property
    def lines(self) -> list[ListLine]:
        lines: list[ListLine] = []
        seen: Counter[str] = Counter()
        for line in filter(None, map(_fit_to_seat, self.read())):
            if not line.left_out:
                given = [name.casefold() for name in line.names]
                if not line.doubt and any(name in seen for name in given):
                    line = line.question(Doubt.TWICE)
                seen.update(given)
            if seen.total() > MAX_NAMES:
                raise too_many()
            lines.append(line)
        return lines

    @property
    def names(self) -> list[str]:
        return numbered(name for line in self.lines if not line.left_out for name in line.names)

    def remarks(self) -> Iterator[str]:
        """A sentence for each doubt and each line left out. Sure headings go without saying."""
        yield from self.doubts
        for line in self.lines:
            if line.left_out and line.left_out != Reason.HEADINGS:
                said = _("Left out “{line}” ({reason}).")
                yield said.format(line=line.text, reason=_(line.left_out.value))
            elif line.doubt and not line.left_out:
                said = _("Seated “{line}” as {names} ({doubt}).")
                if list(line.names) == [line.text]:
                    said = _("Seated “{line}” ({doubt}).")
                seated = ", ".join(f"“{name}”" for name in line.names)
                yield said.format(line=line.text, names=seated, doubt=_(line.doubt.value))


def numbered(found: Iterable[str]) -> list[str]:
    """A second Sam becomes "Sam 2"."""
    unique: dict[str, str] = {}
    for name in found:
        given = names.numbered(name, unique) if name.casefold() in unique else name
        unique[given.casefold()] = given
    return list(unique.values())


def once_each(lines: Iterable[ListLine], earlier: Iterable[ListLine] = ()) -> Iterator[ListLine]:
    """For where a name that comes again is the same person, as in a chat."""
    seen = {tuple(line.names) for line in earlier}
    for line in lines:
        yield line.leave_out(Reason.REPEAT) if tuple(line.names) in seen else line
        seen.add(tuple(line.names))


def quote(text: str) -> str:
    """Safe to print or draw: one short line, with no control characters."""
    shown = names.tidy(text[: 4 * _LONGEST_QUOTE]) or names.tidy(text)
    return shown if len(shown) <= _LONGEST_QUOTE else shown[:_LONGEST_QUOTE] + "…"


def _fit_to_seat(line: ListLine) -> ListLine | None:
    """Every line passes here, so that whatever the host ticks is a name that the table takes."""
    if not (text := quote(line.text)):
        return None
    tidied = {way: [*filter(None, map(quote, found))] for way, found in line.ways.items()}
    ways = {way: found for way, found in tidied.items() if found} or {Way.WHOLE: [text]}
    likeliest = tidied[line.likeliest]
    overlong = [name for name in likeliest if len(name) > names.MAX_NAME_LENGTH]
    if not likeliest or (overlong == likeliest and not any(map(looks_like_name, overlong))):
        line = line.leave_out(line.left_out or (Reason.TOO_LONG if overlong else Reason.NOT_A_NAME))
    elif overlong:
        line = line.question(line.doubt or Doubt.SHORTENED)
    elif any(map(is_garbled, likeliest)):
        line = line.question(line.doubt or Doubt.GARBLED)
    elif not all(map(has_letters, likeliest)):
        line = line.question(line.doubt or Doubt.NOT_A_NAME)
    cut = {way: [_shortened(name) for name in found] for way, found in ways.items()}
    return replace(line, text=text, ways=cut)


def _shortened(name: str) -> str:
    """At the end of a word, if there is one."""
    start = f"{name} "[: names.MAX_NAME_LENGTH + 1].rpartition(" ")[0]
    return names.tidy(start) or names.tidy(name[: names.MAX_NAME_LENGTH]) or "…"
