"""Which of a table's columns could hold the names, and which are likeliest to."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lcr_game.base.language import _
from lcr_game.guest_lists import vocabulary as words
from lcr_game.guest_lists.cells import Row, most
from lcr_game.guest_lists.known_names import are_known
from lcr_game.guest_lists.limits import MAX_COLUMNS
from lcr_game.guest_lists.reading import quote
from lcr_game.guest_lists.vocabulary import Naming

_SAMPLE = 100  # rows enough to judge a column by


@dataclass(frozen=True)
class NameColumns:
    """Where a row's names are."""

    parts: tuple[int, ...]  # of one name: a whole one, or a first and a last
    others: tuple[tuple[int, ...], ...] = ()  # the parts of further people
    spares: tuple[int, ...] = field(default=(), compare=False)  # for a row with its parts empty

    def names_in(self, row: Row) -> list[str]:
        name, *others = (
            " ".join(filter(None, (row[column] for column in parts)))
            for parts in (self.parts, *self.others)
        )
        name = name or next(filter(None, (row[column] for column in self.spares)), "")
        return [name] * bool(name) + [*filter(words.could_be_name, others)]


_Guess = tuple[list[NameColumns], list[int]]  # and the columns that could as well be players


class Columns:
    def __init__(self, headings: Row, body: Sequence[Row]) -> None:
        self._headings = headings
        self._sample = [row for row in body if len(row.filled) > 1][:_SAMPLE] or body[:_SAMPLE]
        width = min(MAX_COLUMNS, max(len(row.cells) for row in [headings, *body]))
        self._filled = [column for column in range(width) if any(row[column] for row in body)]
        self._wordy = [c for c in self._filled if most(map(words.could_be_name, self._cells(c)))]

    def title(self, choice: NameColumns) -> str:
        """By its headings or, with none, by its first names."""
        people = (choice.parts, *choice.others)
        return " & ".join(" + ".join(map(self._title, parts)) for parts in people)

    def choices(self) -> tuple[list[NameColumns], list[str]]:
        """Every choice, the likeliest first, and any doubt about that one."""
        likely, rivals = self._by_headings() or self._by_contents()
        singles = (NameColumns((column,)) for column in self._wordy + self._filled)
        choices = list(dict.fromkeys([*likely, *singles]))
        if not rivals:
            return choices, [] if likely else [_("No column looks like names.")]
        doubt = _("The names were taken from “{taken}”. Is “{other}” a column of players?")
        return choices, [doubt.format(taken=self.title(choices[0]), other=self._title(rivals[0]))]

    def _title(self, column: int) -> str:
        return quote(self._headings[column] or "".join(self._cells(column)[:1])) or "…"

    def _cells(self, column: int) -> list[str]:
        return [row[column] for row in self._sample if row[column]]

    def _by_headings(self) -> _Guess | None:
        headings = self._headings
        naming = {column: words.naming(headings[column]) for column in self._filled}
        named = [c for c in naming if naming[c] == Naming.NAME or (naming[c] and c in self._wordy)]
        if not named:  # rather nobody, under an empty "Name", than the dishes beside it
            empty = [c for c, top in enumerate(headings.cells) if words.naming(top) == Naming.NAME]
            return ([NameColumns((empty[0],))], []) if empty else None
        first = [c for c in named if words.heads_first_names(headings[c])]
        last = [c for c in named if words.heads_last_names(headings[c])]
        partners = [c for c in self._wordy if c > named[0] and words.heads_partners(headings[c])]
        whole = [c for c in named if c not in first + last + partners]
        whole.sort(key=naming.__getitem__, reverse=True)
        if first:  # beside "Prénom" or "Vorname", a plain "Nom" or "Name" is the surname
            last += [c for c in whole if headings[c].casefold() in ("nom", "name")]
        main, *alike = first or whole or last
        surname = [c for c in last if c != main and not self._overlap(main, c)]
        rivals = [c for c in alike if naming[c] in (naming[main], Naming.ROLE)]
        spares = [c for c in whole if naming[c] == Naming.NAME and c not in rivals]
        alone = NameColumns((main, *surname[:1]), (), tuple(spares))
        others = ((c, c + 1) if c + 1 in surname[1:] else (c,) for c in partners or rivals)
        together = NameColumns(alone.parts, tuple(others), alone.spares)
        return [together, alone] if partners else [alone, together], partners or rivals

    def _overlap(self, one: int, other: int) -> bool:
        """As a full name does with a surname."""
        pairs = [(set(row[one].split()), set(row[other].split())) for row in self._sample]
        return most(bool(left & right) for left, right in pairs if left and right)

    def _has_known_names(self, column: int, share: float) -> bool:
        return are_known(filter(words.has_letters, self._cells(column)), share)

    def _may_name(self, column: int, names: int) -> bool:
        """Whether it could hold more people, or the surnames of a column of first names."""
        is_beside = abs(column - names) == 1 and " " not in "".join(self._cells(names))
        are_surnames = is_beside and not most(map(str.islower, self._cells(column)))
        return are_surnames or self._has_known_names(column, 0.3)

    def _by_contents(self) -> _Guess:
        """Names have capitals and seldom repeat, unlike dishes and departments."""

        def promise(column: int) -> float:
            cells = filter(words.looks_like_name, set(self._cells(column)))
            return sum(0.5 if cell.islower() else 1 for cell in cells)

        likely = [c for c in self._wordy if not words.heads_something_else(self._headings[c])]
        if not likely:
            return [], []
        known = [c for c in likely if promise(c) > 1 and self._has_known_names(c, 0.75)]
        if len(known) > 1:  # groups, side by side
            return [NameColumns((known[0],), tuple((c,) for c in known[1:]))], known[1:]
        others = [column for column in likely if column not in known]
        if known and not any(self._may_name(column, known[0]) for column in others):
            return [NameColumns((known[0],))], []
        enough = 0.7 * max(map(promise, likely))
        best, *close = (column for column in likely if promise(column) >= enough)
        rivals = [column for column in likely if column != best]
        choices = [NameColumns((best,)), NameColumns((best,), tuple((c,) for c in rivals))]
        are_full_names = all(len(cell.split()) > 1 for c in likely for cell in self._cells(c))
        if close and are_full_names and best + 1 not in self._filled:  # cards, side by side
            choices.reverse()
        elif best + 1 in likely:
            is_first_name = close == [best + 1] and " " not in "".join(self._cells(best))
            choices.insert(0 if is_first_name else 1, NameColumns((best, best + 1)))
        return choices, rivals
