"""Which of a table's columns could hold the names, and which are likeliest to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lcr_game.base.language import _
from lcr_game.guest_lists import vocabulary as words
from lcr_game.guest_lists.cells import Row
from lcr_game.guest_lists.limits import MAX_COLUMNS
from lcr_game.guest_lists.reading import quote
from lcr_game.guest_lists.vocabulary import Naming

_SAMPLE = 100  # rows enough to judge a column by


@dataclass(frozen=True)
class Choice:
    """Where a row's names are."""

    parts: tuple[int, ...]  # of one name: a whole one, or a first and a last
    others: tuple[int, ...] = ()  # further people
    spares: tuple[int, ...] = field(default=(), compare=False)  # for a row with its parts empty

    def names_in(self, row: Row) -> list[str]:
        name = " ".join(filter(None, (row[column] for column in self.parts)))
        name = name or next(filter(None, (row[column] for column in self.spares)), "")
        others = filter(words.could_be_name, (row[column] for column in self.others))
        return [name, *others] if name else [*others]


class _Guess(NamedTuple):
    choices: list[Choice]
    rivals: list[int]  # columns that could as well be players


class Columns:
    def __init__(self, headings: Row, body: Sequence[Row]) -> None:
        self._headings = headings
        self._sample = [row for row in body if len(row.filled) > 1][:_SAMPLE] or body[:_SAMPLE]
        width = min(MAX_COLUMNS, max(len(row.cells) for row in [headings, *body]))
        self._filled = [column for column in range(width) if any(row[column] for row in body)]
        self._wordy = [column for column in self._filled if self._is_wordy(column)]

    def title(self, choice: Choice) -> str:
        """By its headings or, with none, by its first names."""
        name = " + ".join(map(self._title, choice.parts))
        return " & ".join([name, *map(self._title, choice.others)])

    def choices(self) -> tuple[list[Choice], list[str]]:
        """Every choice, the likeliest first, and any doubt about that one."""
        likely, rivals = self._by_headings() or self._by_contents()
        singles = (Choice((column,)) for column in self._wordy + self._filled)
        choices = list(dict.fromkeys([*likely, *singles]))
        if not likely:
            return choices, [_("No column looks like names.")]
        if not rivals:
            return choices, []
        doubt = _("The names were taken from “{taken}”. Is “{other}” a column of players?")
        return choices, [doubt.format(taken=self.title(choices[0]), other=self._title(rivals[0]))]

    def _title(self, column: int) -> str:
        return quote(self._headings[column] or "".join(self._cells(column)[:1])) or "…"

    def _cells(self, column: int) -> list[str]:
        return [row[column] for row in self._sample if row[column]]

    def _is_wordy(self, column: int) -> bool:
        cells = self._cells(column)
        return sum(map(words.could_be_name, cells)) > len(cells) / 2

    def _by_headings(self) -> _Guess | None:
        headings = self._headings
        naming = {column: words.naming(headings[column]) for column in self._filled}
        named = [
            c for c in self._filled if naming[c] == Naming.NAME or (naming[c] and c in self._wordy)
        ]
        if not named:  # rather nobody, under an empty "Name", than the dishes beside it
            empty = [
                c for c, cell in enumerate(headings.cells) if words.naming(cell) == Naming.NAME
            ]
            return _Guess([Choice((empty[0],))], []) if empty else None
        first = [c for c in named if words.heads_first_names(headings[c])]
        last = [c for c in named if words.heads_last_names(headings[c])]
        partners = [c for c in self._wordy if c > named[0] and words.heads_partners(headings[c])]
        whole = [c for c in named if c not in first + last + partners]
        whole.sort(key=lambda column: naming[column], reverse=True)
        if first:  # beside "Prénom" or "Vorname", a plain "Nom" or "Name" is the surname
            last += [c for c in whole if headings[c].casefold() in ("nom", "name")]
        main, *alike = first or whole or last
        surname = [c for c in last if c != main and not self._overlap(main, c)]
        rivals = [c for c in alike if naming[c] in (naming[main], Naming.ROLE)]
        spares = [c for c in whole if naming[c] == Naming.NAME and c not in rivals]
        alone = Choice((main, *surname[:1]), (), tuple(spares))
        together = Choice(alone.parts, tuple(partners or rivals), alone.spares)
        return _Guess([together, alone] if partners else [alone, together], partners or rivals)

    def _overlap(self, one: int, other: int) -> bool:
        """As a full name does with a surname."""
        pairs = [(set(row[one].split()), set(row[other].split())) for row in self._sample]
        shared = [bool(left & right) for left, right in pairs if left and right]
        return sum(shared) > len(shared) / 2

    def _by_contents(self) -> _Guess:
        """Names have capitals and seldom repeat, unlike dishes and departments."""

        def promise(column: int) -> float:
            cells = filter(words.looks_like_name, set(self._cells(column)))
            return sum(0.5 if cell.islower() else 1 for cell in cells)

        likely = [c for c in self._wordy if not words.heads_something_else(self._headings[c])]
        if not likely:
            return _Guess([], [])
        enough = 0.7 * max(map(promise, likely))
        best, *close = (column for column in likely if promise(column) >= enough)
        rivals = [column for column in likely if column != best]
        choices = [Choice((best,)), Choice((best,), tuple(rivals))]
        if best + 1 in likely:
            is_one_word = not any(" " in cell for cell in self._cells(best))
            is_first_and_last = is_one_word and close == [best + 1]
            choices.insert(0 if is_first_and_last else 1, Choice((best, best + 1)))
        return _Guess(choices, rivals)
