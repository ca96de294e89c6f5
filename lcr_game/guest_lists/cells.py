"""Whether text is a table, and if so its cells and its row of headings."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from statistics import mode

from lcr_game.guest_lists import vocabulary as words
from lcr_game.guest_lists.limits import MAX_COLUMNS
from lcr_game.guest_lists.punctuation import without_marker
from lcr_game.guest_lists.reading import Doubt, Reason
from lcr_game.guest_lists.vocabulary import Naming

_SEPARATORS = "\t;,|"
_HEADINGS_WITHIN = 20
# A recipient, or a note or "2,50 €" cut in two.
_PART_OF_AN_ENTRY = re.compile(r"<[^<>]*@|^[^(]*\)$|\D: |^\d\d ?€$")


@dataclass(frozen=True)
class Row:
    cells: Sequence[str]
    left_out: Reason | None = None
    doubt: Doubt | None = None
    follows_gap: bool = False

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)


def most(facts: Iterable[bool]) -> bool:
    return sum(1 if fact else -1 for fact in facts) > 0


def without_gaps(rows: Iterable[Row]) -> Iterator[Row]:
    pairs = pairwise(chain([Row([])], rows))
    return (replace(row, follows_gap=not above.filled) for above, row in pairs if row.filled)


def table_in(lines: Sequence[str]) -> list[Row] | None:
    """The rows, if these lines are a table of two columns or more."""
    text = "\n".join(lines)
    tables = {mark: _split(lines, mark) for mark in _SEPARATORS if mark in text}
    is_typed = text.count(",") == text.count(", ")
    tops = {mark: headings_row(rows, is_typed and mark == ",") for mark, rows in tables.items()}
    if widths := {mark: len(tables[mark][i].cells) for mark, i in tops.items() if i is not None}:
        return tables[max(widths, key=widths.__getitem__)]
    return next((rows for mark, rows in tables.items() if _is_grid(lines, mark)), None)


def headings_row(rows: Sequence[Row], is_typed: bool = False) -> int | None:
    """The first row that heads a column of names. A vague heading needs more to back it."""
    wide = [index for index, row in enumerate(rows[:_HEADINGS_WITHIN]) if len(row.filled) > 1]
    for index in wide:
        cells, below = rows[index].cells[:MAX_COLUMNS], rows[index + 1 : index + 6]
        naming, is_first = max(map(words.naming, cells)), index == wide[0]
        has_columns = most(len(row.cells) > 1 for row in below)
        is_backed = {
            Naming.NONE: False,
            Naming.ROLE: is_first and has_columns and not is_typed,  # "Guest, Nora" is a guest
            Naming.NAME: is_first or has_columns,
        }.get(naming, has_columns)
        if is_backed or (naming and any(map(words.heads_something_else, cells))):
            return index
    return None


def _split(lines: Sequence[str], separator: str) -> list[Row]:
    def parse(some: Sequence[str], strict: bool) -> list[list[str]]:
        ended = (line + "\n" for line in some)
        return list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=strict))

    def row(record: list[str]) -> Row:
        """Two stray quotation marks make one cell of all the rows between them."""
        later_lines = [line for cell in record for line in cell.split("\n")[1:]]
        holds_a_row = any(line.count(separator) >= len(record) - 1 for line in later_lines)
        return Row([*map(str.strip, record)], doubt=Doubt.RUN_TOGETHER if holds_a_row else None)

    try:
        records = parse(lines, strict=True)
    except csv.Error:  # one stray quotation mark, which would swallow the lines after it
        records = [record for line in lines for record in parse([line], strict=False)]
    return list(without_gaps(map(row, records)))


def _is_grid(lines: Sequence[str], separator: str) -> bool:
    """For a table with no headings. Typed lines have commas too, but only between names."""
    rows = _split([*map(without_marker, lines)], separator)
    body = [row for row in rows if len(row.cells) > 1]
    widths = [len(row.cells) for row in body]
    width = mode(widths or [0])
    if widths.count(width) < max(2, len(rows) * 0.6) or not any(row.filled[1:] for row in body):
        return False
    starts = (cell[:200] for row in body for cell in row.cells[:2])
    if separator != "\t" and any(map(_PART_OF_AN_ENTRY.search, starts)):
        return False
    is_even = all(len(row.cells) == width for row in rows[1:])
    if is_even and (separator == "\t" or not any(f"{separator} " in line for line in lines)):
        return True
    columns = [[row[column] for row in body] for column in range(min(width, MAX_COLUMNS))]
    if any(all(cells) and not any(map(words.could_be_name, cells[1:])) for cells in columns):
        return True  # a column of figures
    return width > 2 and any(len(set(cells)) <= len(cells) / 2 for cells in columns)
