"""The rows of an xlsx workbook."""

import io
from collections.abc import Iterator
from itertools import islice
from typing import Any
from xml.etree import ElementTree

from lcr_game.guest_lists.cells import Row, without_gaps
from lcr_game.guest_lists.limits import MAX_COLUMNS, MAX_ROWS
from lcr_game.guest_lists.reading import Reason

_ROWS_SEARCHED = 20_000  # a sheet can claim a million empty rows


def sheets_of(data: bytes) -> dict[str, list[Row]]:
    """Those with anything on them. One that is too long is cut off a row past the limit."""
    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    rows = (list(islice(without_gaps(_rows(sheet)), MAX_ROWS + 1)) for sheet in book.worksheets)
    return {sheet.title: some for sheet, some in zip(book.worksheets, rows, strict=True) if some}


def _rows(sheet: Any) -> Iterator[Row]:
    hidden = _hidden_rows(sheet)
    sheet.reset_dimensions()  # some programs write them wrongly
    for number, cells in enumerate(sheet.iter_rows(max_row=_ROWS_SEARCHED), 1):
        is_hidden = number in hidden or sheet.sheet_state != "visible"
        yield Row([*map(_text, cells[:MAX_COLUMNS])], Reason.HIDDEN if is_hidden else None)


def _hidden_rows(sheet: Any) -> set[int]:
    """openpyxl tells these only when it loads a whole sheet, with every merged cell made real."""
    with sheet._get_source() as source:
        rows = ElementTree.parse(source).iterfind(".//{*}row")
        return {int(row.get("r", 0)) for row in rows if row.get("hidden") in ("1", "true")}


def _text(cell: Any) -> str:
    text = "" if cell.value is None else str(cell.value).strip()
    return f"~{text}~" if text and cell.font.strike else text  # as a chat crosses out
