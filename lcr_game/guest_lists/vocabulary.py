"""The words by which headings, titles and answers are known, and what a name looks like."""

import re
import unicodedata
from enum import IntEnum
from functools import partial
from itertools import pairwise

from lcr_game.base.names import MAX_NAME_LENGTH

_NAME = "names?|noms?|nombres?|nomes?|naam|navn|namn|имя|фио|姓名|名前|氏名|이름"
_WHOLE_NAME = f"(?:full ?|your |display |what (?:is|s) your )?(?:{_NAME})(?: completo?)?"
_FIRST = "(?:.* )?(?:first ?name|given name|forename|vorname|pr[ée]nom|voornaam)|first|imię"
_LAST = (
    "(?:.* )?(?:last ?name|surname|family name|nachname|apellidos?|achternaam|nom de famille)"
    "|last|nazwisko|cognome|фамилия"
)
_ROLE = "guest|player|attendee|participant|invitee|person|employee|student|member|invité|invitado"
_PEOPLE = f"(?:{_ROLE})s|people|who|nickname|teilnehmer|gäste"
_THING = "team|company|file|user|pet|dish|event|group|table|department|meeting|street|middle"
_PARTNER = "guests?|partner|spouse|plus one|plus 1|companion"
_ABOUT_ANOTHER = f"{_PARTNER}|kids|children|from|by|date"  # "Kids coming?" is no RSVP
_RSVP = (
    "rsvp|attend|attending|attendance|coming|come|going|joining|response|reply|confirmed|accepted"
    "|make it|zusage|teilnahme|kommt|présence|présent|réponse|asist\\w+|vienes?|vient"
)
_YES = r"yes|y|x|true|ok|sure|oui|ja|sí|si|accept\w*|confirmed|attending|going|coming|[1-9]\d*"
_NO = "no|n|nope|false|0|non|nein|nee"
_REFUSAL = (
    "(?:(?:no|sorry|i|i m|we|regretfully|lo siento|ya|désolée?s?|je|ne|leider|ich|wir) )*(?:"
    "(?:decline[ds]?|regrets|cancell?ed|absente?s?|excusée?s?|apologies|abgesagt|absagen?"
    "|nicht dabei|(?:not|can t|cant|cannot|won t|will not|unable to) "
    "(?:coming|come|going|go|attend|attending|make it|be there)"
    r"|no (?:va|van|voy|vamos|ir[áé]n?|vien\w+|vendr\w+|asist\w+)"
    r"|vien\w+ pas|(?:ser\w+ )?pas (?:là|dispo\w*)|komm\w+ (?:leider |doch )?nicht)(?: .*)?"
    # "Can't" must end there or go on to "come", since "can't eat nuts" is no refusal.
    r"|(?:can t|no (?:pued|pod)\w+|(?:peu|pou)\w+ pas|k[aö]nn\w* (?:leider )?nicht)"
    "(?: (?:ir|venir|asistir|kommen)(?: .*)?)?)|no thanks?(?: you)?|no sorry|sorry no"
)
_MAYBE = (
    "maybes?|perhaps|tentative|unsure|not sure|tbc|tbd|pending|quizás?|tal vez|peut être|vielleicht"
    "|(?:no|awaiting) (?:reply|response|answer)(?: yet)?"
)
_PARTICLE = re.compile(r"d[aeiou]s?|del+a?|de[nr]|te[nr]|l[aeo]s?|v[ao]n|zu|bint?i?|[ae]l|the|[ey]")
_TITLE = re.compile(
    r"(?i)\b(?:guests|list|party|players|attendees|rsvps?|dinner|roster|sign.?ups?|reunion|invitees"
    r"|christmas|xmas|thanksgiving|new year|games? night|birthday|coming|your name"
    r"|^(?:our |my |the )?family|(?:19|20)\d\d)\b(?! ?\d{1,3}\b)"
)
_STILL_A_GUEST = r"(?i)(?:father|mother|mrs?|mary)\.? christmas|(?:[+&]|\band|plus) ?\w* ?guests$"
_IN_NAMES = " .,-'’ʻ\"“”()&+/·・\u200c\u200d"
_EMOJI = re.compile("[\u2600-\u27bf\u2b50\U0001f000-\U0001faff\U000e0020-\U000e007f]")

TICKS = "☑☒✓✔✅👍"
CROSSES = "❌❎✗✘✖🚫👎"
LINK = re.compile(r"(?:\b\w{2,10}://|\bwww\.)\S+")
ADDRESS = re.compile(r"(?<![\w.+'-])[\w.+'-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64})+")


class Naming(IntEnum):
    """How surely a heading says that names are under it."""

    NONE = 0
    ROLE = 1  # "Guest", which may as well hold a place for someone
    PEOPLE = 2  # "Guests"
    MENTION = 3  # "Please enter your name"
    NAME = 4


def _plain(text: str) -> str:
    """Its words in lower case, without what is in brackets."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=.)\(.*?\)", "", text[:100].casefold())))


def _is(words: str, text: str) -> bool:
    return bool(re.fullmatch(words, _plain(text)))


def _has(words: str, text: str) -> bool:
    return bool(re.search(rf"\b(?:{words})\b", _plain(text)))


is_suffix = partial(_is, "[js]n?r|ii|iii|iv|ph ?d|m ?d|esq")
is_honorific = partial(
    _is,
    "mrs?|ms|miss|dr|prof|herr|frau|mme|sra?|uncle|aunt|auntie|aunty|cousin|father|big|little|baby"
    "|grandma|grandpa|grandad|granny|nana|papa|oma|opa|tante|onkel|tía|tío",
)
is_total = re.compile(r"(?:grand |sub)?totals?\b|sum$|count:?$", re.IGNORECASE).match
heads_first_names = partial(_is, _FIRST)
heads_last_names = partial(_is, f"(?!.*first)(?:{_LAST})")
heads_partners = partial(
    _is, rf"(?:name of )?(?:your )?(?:{_PARTNER})(?: s)?(?:(?: first)? names?)?(?: \d)?"
)
heads_answers = partial(_has, rf"^(?!.*\b(?:{_ABOUT_ANOTHER})\b).*\b(?:{_RSVP})")
heads_something_else = partial(
    _is,
    "e ?mail(?: address)?|phone|mobile|address|rsvp|notes?|team|age|no|nr|id|table|bringing|dish"
    "|timestamp|date|time|when|where|subject|sent|department|status|city|item|price|amount|total",
)
says_not_coming = partial(_is, _REFUSAL)  # unlike "No", this needs no question above it
says_maybe = partial(_is, _MAYBE)
is_answer = partial(_is, f"yes|no|sí|oui|non|ja|nein|coming|going|{_MAYBE}|{_REFUSAL}")


def naming(heading: str) -> Naming:
    if _is(f"{_WHOLE_NAME}|{_FIRST}|{_LAST}", heading):
        return Naming.NAME
    if _has(_NAME, heading) and not _has(_THING, heading):
        return Naming.MENTION
    return Naming.PEOPLE if _is(_PEOPLE, heading) else Naming(_is(_ROLE, heading))


def is_title(text: str) -> bool:
    is_several_names = text.count(",") > 1 or bool(ADDRESS.search(text))
    return bool(_TITLE.search(text)) and not (is_several_names or re.search(_STILL_A_GUEST, text))


def says_yes(text: str) -> bool:
    return _is(f"(?:{_YES})(?: .*)?", text) or any(tick in text for tick in TICKS)


def says_no(text: str) -> bool:
    opens_with_no = re.match(rf"(?:{_NO})\s*(?:[,.!(–-]|$)", text.strip().casefold())
    return bool(opens_with_no) or says_not_coming(text) or any(cross in text for cross in CROSSES)


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def is_garbled(name: str) -> bool:
    """As a wrong encoding leaves it: "Pawe³", "JosЋ" or "AndrŽ"."""
    rest = (c for c in _EMOJI.sub("", name) if c not in _IN_NAMES)
    if not all(c.isalpha() or c.isdecimal() or unicodedata.category(c)[0] == "M" for c in rest):
        return True
    return any(
        _alphabet(one) != _alphabet(other) or (one.islower() and other.isupper() and other > "z")
        for one, other in pairwise(name)
        if {unicodedata.category(one), unicodedata.category(other)} <= {"Lu", "Ll", "Lo"}
    )


def _alphabet(letter: str) -> str:
    is_east_asian = unicodedata.east_asian_width(letter) in ("W", "H")  # Japanese mixes three
    return "" if is_east_asian else unicodedata.name(letter, "").partition(" ")[0]


def could_be_name(cell: str) -> bool:
    """Words, and not a date, an address or an answer."""
    is_reply = _is(f"yes|y|x|true|accepted|{_NO}|{_MAYBE}|{_REFUSAL}", cell)
    is_figure = sum(map(str.isdigit, cell[:100])) > sum(map(str.isalpha, cell[:100]))
    is_address = ADDRESS.fullmatch(cell) or LINK.search(cell)
    return has_letters(cell) and not (is_reply or is_figure or is_address)


def looks_like_name(text: str) -> bool:
    """Short, and not written as a sentence is: "Ludwig van Beethoven", but not "See you there"."""
    words = text.split()
    if text.endswith(("!", "?")) or LINK.search(text):
        return False
    if len(words) < 2:
        return len(text) <= MAX_NAME_LENGTH
    if text.islower():
        return len(words) <= 3
    small = [word for word in words if word.islower() and word not in ("and", "und", "et")]
    return len(words) <= 7 and all(map(_PARTICLE.fullmatch, small)) and not words[-1].islower()
