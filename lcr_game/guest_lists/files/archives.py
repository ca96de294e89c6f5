"""Word's and Excel's files, which are zip archives."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from zipfile import ZipFile

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.guest_lists.limits import MAX_BYTES

SIGNATURE = b"PK\x03\x04"


@contextmanager
def opened(data: bytes) -> Iterator[ZipFile]:
    """Whatever a library raises while it is open is put down to damage."""
    try:
        with ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which names don't need
            members = archive.namelist()
            if "content.xml" in members:
                raise Mistake(_("it is an OpenDocument file; copy the names and paste them."))
            if not any(member.startswith(("word/", "xl/")) for member in members):
                raise Mistake(_("it is not a Word or Excel file; copy the names and paste them."))
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise Mistake(_("unpacked, it is over the limit of 5 MB."))
            yield archive
    except (Mistake, ImportError):
        raise
    except Exception as error:
        raise Mistake(_("it is a damaged workbook or document.")) from error
