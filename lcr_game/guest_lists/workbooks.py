"""Names in an xlsx workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterable
from itertools import islice

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.guest_lists import sheets
from lcr_game.guest_lists.limits import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, too_many

_ROWS_SEARCHED = 20_000  # a sheet can claim a million empty rows


def names_in(data: bytes) -> list[str]:
    try:
        _check_archive(data)
        pages = _pages(data)
    except Mistake:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise
        raise Mistake(_("it is a damaged workbook.")) from error
    headed = {title: rows for title, rows in pages.items() if sheets.has_header(rows)}
    found = {title: sheets.names_in(rows) for title, rows in (headed or pages).items()}
    lists = [(title, names) for title, names in found.items() if names]
    if any(names != lists[0][1] for _title, names in lists):
        reason = _(
            "the sheets “{one}” and “{other}” both hold names; copy and paste the ones you want."
        )
        raise Mistake(reason.format(one=lists[0][0], other=lists[1][0]))
    return lists[0][1] if lists else []


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise Mistake(_("it is not an xlsx workbook; save the list as one, or paste it."))
        if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
            raise Mistake(_("unpacked, it is over the limit of 5 MB."))


def _pages(data: bytes) -> dict[str, sheets.Rows]:
    import openpyxl

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which names don't need
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        return {
            sheet.title: _filled(sheet.iter_rows(1, _ROWS_SEARCHED, 1, MAX_COLUMNS, True))
            for sheet in book.worksheets
            if sheet.sheet_state == "visible"
        }


def _filled(rows: Iterable[tuple[object, ...]]) -> sheets.Rows:
    filled = (row for row in rows if any(row))
    kept = list(islice(filled, MAX_ROWS + 1))
    if len(kept) > MAX_ROWS:
        raise too_many()
    return [["" if cell is None else str(cell).strip() for cell in row] for row in kept]
