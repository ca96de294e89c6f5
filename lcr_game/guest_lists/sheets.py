"""Names in a table: CSV, cells copied from a spreadsheet, or a worksheet's rows."""

import csv
import re
from typing import TypeAlias

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.guest_lists import headings, text_lists
from lcr_game.guest_lists.limits import MAX_COLUMNS

Rows: TypeAlias = list[list[str]]

_SEPARATORS = "\t;,|"
_HEADER_WITHIN = 12
_FOOTER = re.compile(r"(?:grand |sub)?totals?\b|sum$|count:?$|# |-{3,}|:-", re.IGNORECASE)


def rows_of(lines: list[str]) -> Rows | None:
    """The cells, if these lines are a table of two columns or more."""
    filled = [line for line in lines if not re.fullmatch(r'"?sep=."?', line)]
    tables = [rows for separator in _SEPARATORS if (rows := _split(filled, separator))]
    headed = [rows for rows in tables if (top := _header_row(rows)) is not None and rows[top][1:]]
    if headed:
        return max(headed, key=lambda rows: len(rows[_header_row(rows) or 0]))
    for rows in tables:
        body = rows[1:] if len(rows) > 2 else rows
        if len(rows) > 1 and len({len(row) for row in body}) == 1 and len(body[0]) > 1:
            return rows
    return None


def _split(lines: list[str], separator: str) -> Rows:
    if not any(separator in line for line in lines):
        return []
    try:
        rows = csv.reader(
            (line + "\n" for line in lines), delimiter=separator, skipinitialspace=True
        )
        return [[cell.strip() for cell in row] for row in rows]
    except csv.Error:
        return []


def has_header(rows: Rows) -> bool:
    return _header_row(rows) is not None


def _header_row(rows: Rows) -> int | None:
    """A title such as "Guests" can pass for a heading, so the fullest such row is taken."""
    headed = [
        index
        for index, row in enumerate(rows[:_HEADER_WITHIN])
        if any(map(headings.is_heading, row[:MAX_COLUMNS]))
    ]
    return max(headed, key=lambda index: sum(map(bool, rows[index])), default=None)


def names_in(rows: Rows) -> list[str]:
    top = _header_row(rows)
    if top is None:
        return _without_header(rows)
    header = rows[top][:MAX_COLUMNS]
    columns = _name_columns(header)
    body = [row for row in rows[top + 1 :] if row != rows[top]]
    found = (" ".join(row[column] for column in columns if column < len(row)) for row in body)
    names = [name.strip() for name in found]
    return [_cell_name(name) for name in names if name and not _FOOTER.match(name)]


def _name_columns(header: list[str]) -> list[int]:
    whole, first, last = (
        [column for column, cell in enumerate(header) if matches(cell)]
        for matches in (headings.is_whole_name, headings.is_first_name, headings.is_last_name)
    )
    if first:
        return (
            first[:1] + (last or [c for c in whole if header[c].casefold() in ("nom", "name")])[:1]
        )
    named = [column for column in whole if "name" in header[column].casefold()] or whole
    plain = [column for column in named if header[column].casefold() == "name"] or named
    if len(plain) > 1:
        reason = _("both “{one}” and “{other}” could hold the names; keep one of those columns.")
        raise Mistake(reason.format(one=header[plain[0]], other=header[plain[1]]))
    return plain + last[:1]


def _without_header(rows: Rows) -> list[str]:
    rows = [row[:MAX_COLUMNS] for row in rows if any(row)]
    if len(rows) == 1:
        return [cell for cell in rows[0] if _could_be_name(cell)]
    if rows and sum(map(bool, rows[0])) == 1 and headings.is_title("".join(rows[0])):
        del rows[0]
    titles = rows.pop(0) if rows and any(map(headings.is_other_heading, rows[0])) else []
    columns = [
        [row[column] for row in rows if column < len(row) and row[column]]
        for column in range(max(map(len, rows), default=0))
        if not (column < len(titles) and headings.is_other_heading(titles[column]))
    ]
    likely = [cells for cells in columns if sum(map(_could_be_name, cells)) > len(cells) / 2]
    if len(likely) > 1:
        reason = _(
            "the names could be in the column with “{one}” or the one with “{other}”; "
            "put “Name” above the right one."
        )
        raise Mistake(reason.format(one=likely[0][0][:20], other=likely[1][0][:20]))
    return (
        text_lists.names_in([f'"{cell}"' if "," in cell else cell for cell in likely[0]])
        if likely
        else []
    )


def _could_be_name(cell: str) -> bool:
    is_answer = cell.casefold() in ("yes", "no", "maybe", "true", "false", "x", "y", "n")
    return any(c.isalpha() for c in cell) and not is_answer and not text_lists.is_address(cell)


def _cell_name(cell: str) -> str:
    """Takes off the apostrophe that keeps a cell as text."""
    return cell[1:] if re.match(r"'[=+@-]", cell) else cell
