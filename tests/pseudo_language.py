"""A language with no plain letter in it, 40% longer than English."""

import re
from functools import cache
from io import BytesIO

from babel.messages import Catalog, pofile

from build_scripts.catalogue import FOLDER, compiled, read

_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "äƀćđëғğħïјкłмñöрԛŕšŧüѵŵхÿžÄВĆĐËҒĞĦÏЈКŁМÑÖРԚŔŠŦÜѴŴХŸŽ",
)


def pseudo(message):
    def lengthen(match):
        word = match[0]
        longer = word + word.lower()[: round(0.5 * (len(word) + 1))]
        return word if word[0] == "{" else longer.translate(_ACCENTED)

    return re.sub(r"\{\w+\}|[A-Za-z]+", lengthen, message)


def messages():
    """Another test keeps this file current, and reading it is far quicker than the source."""
    return read(FOLDER / "de.po")


@cache
def catalogue():
    made = Catalog("en_GB", fuzzy=False)
    for message in messages():
        if message.id:
            is_plural = message.pluralizable
            made.add(
                message.id, tuple(map(pseudo, message.id)) if is_plural else pseudo(message.id)
            )
    return compiled(made)


def compiled_from(po_text):
    return compiled(pofile.read_po(BytesIO(po_text.encode())))
