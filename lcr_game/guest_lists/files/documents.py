"""A Word document, as the text that someone would have typed."""

import io
import re
from typing import Any

from lcr_game.guest_lists.punctuation import BREAK_IN_CELL


def text_of(data: bytes) -> str:
    from mammoth import docx

    return _text(docx.read(io.BytesIO(data)).value)


def _text(element: Any) -> str:
    """mammoth's own plain text loses line breaks, bullets, crossings-out and a table's shape."""
    from mammoth import documents as word

    parts = [_text(child) for child in getattr(element, "children", [])]
    text = "".join(parts)
    match element:
        case word.Text():
            return str(element.value)
        case word.Tab() | word.Break():
            return "\t" if isinstance(element, word.Tab) else "\n"
        case word.Run() if element.is_strikethrough and text.strip():
            return f"~{text}~"
        case word.Paragraph() if (element.style_id or "").startswith(("Title", "Heading")):
            return f"# {text}\n"
        case word.Paragraph():
            return f"• {text}\n" if element.numbering else f"{text}\n"
        case word.TableRow() if all(part.strip().count("\n") < 2 for part in parts):
            # A cell of many lines is a list in itself, in a table that only lays out the page.
            cells = (re.sub("(?m)^[#•] ", "", part).strip() for part in parts)
            return "\t".join(cells).replace("\n", BREAK_IN_CELL) + "\n"
        case word.Table():
            return f"\n{text}\n"
    return text
