"""Tells from a guest's name that they are a grandma, a grandpa or a parent."""

import re
import unicodedata

from lcr_game.base import language

GRANDMA, GRANDPA, PARENT = "grandma", "grandpa", "parent"
# Accents count: Pépé is a grandfather, and Pepe is José.
_TITLES = {
    GRANDMA: "grandma granny grannie grandmother gran grammy nana meemaw mamaw nonna bubbe yiayia "
    "abuela abuelita bisabuela yaya mamie mamy mémé mémère grandmère grandmere grandmaman oma omi",
    GRANDPA: "grandpa granddad grandad granddaddy grandfather gramps papaw pawpaw nonno zayde "
    "abuelo abuelito bisabuelo yayo papy pépé pépère grandpère grandpere grandpapa opa opi",
    PARENT: "mom mommy mum mummy dad daddy mama mamá mami papá maman mutti vati",
}
_BY_LANGUAGE = {
    "es": {"papi": PARENT, "papa": PARENT},
    "fr": {"papi": GRANDPA, "papa": PARENT, "mami": GRANDMA},
    "de": {"papi": PARENT, "papa": PARENT},
}
_RELATIVES = {title: relative for relative, titles in _TITLES.items() for title in titles.split()}


def relative(name: str) -> str:
    """Empty for anyone else. "Mamá Coco" is more likely a grandmother, so a parent has one word."""
    known = _RELATIVES | _BY_LANGUAGE.get(language.current(), {})
    words = re.findall(r"\w+", unicodedata.normalize("NFC", name).casefold())
    titles = ["".join(words[:2]), *(words[1:2] if words[:1] == ["great"] else words[:1])]
    found = next((known[title] for title in titles if title in known), "")
    return "" if found == PARENT and len(words) > 1 else found
