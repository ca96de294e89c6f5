"""Word's and Excel's files, which are zip archives."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from zipfile import ZipFile

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.guest_lists.limits import MAX_BYTES


@contextmanager
def folders_in(data: bytes) -> Iterator[set[str]]:
    """Whatever a library raises while it is open is put down to damage."""
    try:
        with ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which names don't need
            folders = {member.partition("/")[0] for member in archive.namelist()}
            if "content.xml" in folders:
                raise Mistake(_("it is an OpenDocument file; copy the names and paste them."))
            if not folders & {"word", "xl"}:
                raise Mistake(_("it is not a Word or Excel file; copy the names and paste them."))
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise Mistake(_("unpacked, it is over the limit of 5 MB."))
            yield folders
    except (Mistake, ImportError):
        raise
    except Exception as error:
        raise Mistake(_("it is a damaged workbook or document.")) from error
