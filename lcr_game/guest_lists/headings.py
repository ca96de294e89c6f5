"""The words that mark a column of names, or a list's title."""

import re

_NAME = (
    "name|names|full name|your name|display name|nickname|guest|guests|guest name|player|players"
    "|player name|attendee|attendees|attendee name|participant|participants|person|people|who"
    "|what is your name|what s your name|employee|employee name|student|student name"
    "|nom|nombre|nome|naam|navn|namn|имя|姓名|名前|이름"
)
_FIRST = "first name|firstname|first|given name|forename|vorname|prénom|prenom|voornaam|imię"
_LAST = "last name|lastname|last|surname|family name|nachname|apellido|apellidos|achternaam"
_OTHER = (
    "email|e mail|email address|e mail address|phone|mobile|address|rsvp|notes|note|team|age|no"
    "|nr|id|table|bringing|dish|timestamp|date|department|status|city|item|price|amount|total"
)
_TITLE_WORDS = re.compile(
    r"\b(?:guests?|list|party|players|attendees|rsvps?|dinner|roster|sign.?ups?|reunion|invitees"
    r"|christmas|xmas|thanksgiving|new year|game night|family|coming"
    r"|(?:19|20)\d\d)\b(?! ?\d{1,3}\b)",
    re.IGNORECASE,
)
_CHARACTERS = re.compile(r"(?:father|mother|mr|mrs|mary)\.? christmas", re.IGNORECASE)


def _is_one_of(words: str, cell: str) -> bool:
    plain = re.sub(r"\(.{0,40}?\)", "", cell[:80].casefold())
    return " ".join(re.findall(r"[^\W_]+", plain)) in words.split("|")


def is_whole_name(cell: str) -> bool:
    return _is_one_of(_NAME, cell)


def is_first_name(cell: str) -> bool:
    return _is_one_of(_FIRST, cell)


def is_last_name(cell: str) -> bool:
    return _is_one_of(_LAST, cell)


def is_heading(cell: str) -> bool:
    return is_whole_name(cell) or is_first_name(cell) or is_last_name(cell)


def is_other_heading(cell: str) -> bool:
    return _is_one_of(_OTHER, cell)


def is_title(line: str) -> bool:
    is_sentence_of_names = line.count(",") > 1
    return bool(_TITLE_WORDS.search(line)) and not (is_sentence_of_names or _CHARACTERS.match(line))
