"""What the announcer calls each guest."""

import difflib
import heapq
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache

from lcr_game.base import language
from lcr_game.base.names import same_name
from lcr_game.party.people.guests import Guest
from lcr_game.party.people.picture_names import name_after
from lcr_game.words.speech.bank import Clips, clips_of_number, index
from lcr_game.words.speech.spelling import plain, respelt, rough

_WORD = re.compile(r"\d+|[^\W\d_]+(?:['’-][^\W\d_]+)*")
_POSSESSIVE = re.compile(r"['’]s$", re.IGNORECASE)
_INITIALS = re.compile(r"[^\W\d]|[B-DF-HJ-NP-TV-XZ]{2,3}|[A-Z]J|[b-df-hj-np-tv-xz]j")
_SHORTLIST = 120


def names_for(guests: Sequence[Guest]) -> dict[str, Clips]:
    """By guest id. The shortest thing that sets each apart, or nothing if the bank lacks it."""
    choices = {guest.id: _choices(guest, seat) for seat, guest in enumerate(guests, 1)}
    while True:
        taken = Counter(left[0] for left in choices.values())
        clashing = [left for left in choices.values() if taken[left[0]] > 1 and len(left) > 1]
        if not clashing:
            return {guest: left[0] for guest, left in choices.items()}
        for left in clashing:
            del left[0]


def can_say(guest: Guest) -> bool:
    return bool(_choices(guest, 1)[0])


def clips_of_name(name: str) -> Clips:
    """Any titles, the first name and any number after it. Empty if the bank can't say it."""
    return _parse(name)[0]


def sound_alikes(name: str, count: int) -> list[str]:
    """Real names and family titles, best first, no two of which are said alike."""
    words = _words(name)
    given = [word for word in words if not _is_title(word) and not word.isdecimal()] or words
    if not given:
        return []
    spelt = plain(given[0])
    sound = rough(spelt)
    pairs = _pairs(sound)

    def shared_pairs(listed: tuple[str, str]) -> float:
        other = listed[1]
        return sum([pair in other for pair in pairs]) / (len(pairs) + len(other))

    def likeness(listed: tuple[str, str]) -> float:
        by_sound = difflib.SequenceMatcher(None, f" {sound} ", listed[1]).ratio()
        return 2 * by_sound + difflib.SequenceMatcher(None, spelt, plain(listed[0])).ratio()

    shortlist = filter(shared_pairs, heapq.nlargest(_SHORTLIST, _sounds(), key=shared_pairs))
    return [spelling for spelling, _ in heapq.nlargest(count, shortlist, key=likeness)]


def _choices(guest: Guest, seat: int) -> list[Clips]:
    """A figure is said only as the guest's own name, or as the host's choice."""
    if guest.said_as and same_name(guest.said_as, guest.picture):
        wanted = name_after(guest.picture)
    else:
        wanted = guest.said_as or guest.name
    figure = _translated_figure(wanted)
    called, rest = (figure, []) if figure else _parse(wanted)
    if not called:
        return [()]
    marks = [_spelt_out(plain(rest[-1])[:1]), _given_name(rest[-1])] if rest else []
    marks.append(_number(str(seat)) or sum(map(_number, str(seat)), ()))
    return [called, *(called + mark for mark in marks if mark)]


def _translated_figure(name: str) -> Clips:
    """For "Zorro", or "Zorro 2". English figures are among the bank's names."""
    figures = index().figures.get(language.current(), {})
    unnumbered = name.rstrip("0123456789 ")
    return tuple(clip for each, clip in figures.items() if same_name(name_after(each), unnumbered))


def _parse(name: str) -> tuple[Clips, list[str]]:
    """What is said, and the words left over."""
    words = _words(name)
    if any(map(_POSSESSIVE.search, words)):  # "Sam's friend" is not Sam
        return (), []
    titles: Clips = ()
    stands_alone = False
    while words and _is_title(words[0]):
        word = plain(words.pop(0))
        stands_alone = word in _titles()
        titles += (_titles()[word] if stands_alone else _prefixes()[word],)
    given = _given_name(words[0]) if words else ()
    if given:
        del words[0]
    else:
        while words and (letters := _initials(words[0])):
            given += letters
            del words[0]
    number = _number(words[-1]) if words else ()
    if not (given or stands_alone or (number and len(words) == 1)):
        return (), []
    return titles + given + number, words[:-1] if number else words


def _words(name: str) -> list[str]:
    words: list[str] = []
    for word in _WORD.findall(unicodedata.normalize("NFC", name)):
        parts = word.split("-")
        is_titled = _is_title(parts[0]) and plain(word) not in _names()  # "Great-aunt"
        words += parts if is_titled else [word]
    return words


def _initials(word: str) -> Clips:
    return _spelt_out(plain(word)) if _INITIALS.fullmatch(word) else ()


def _given_name(word: str) -> Clips:
    if clip := _names().get(plain(word)) or _respellings().get(respelt(plain(word))):
        return (clip,)
    halves = [_given_name(half) for half in word.split("-")] if "-" in word else []
    return sum(halves, ()) if all(halves) else ()


def _number(word: str) -> Clips:
    """The bank's numbers, like its letters, would make no sense in another language."""
    is_said = language.is_english() and word.isdecimal() and len(word) <= 3
    return clips_of_number(int(word)) if is_said else ()


def _spelt_out(letters: str) -> Clips:
    known = index().letters if language.is_english() else {}
    return tuple(known[letter] for letter in letters) if set(letters) <= known.keys() else ()


def _is_title(word: str) -> bool:
    return plain(word) in _titles() or plain(word) in _prefixes()


def _pairs(sound: str) -> set[str]:
    edged = f" {sound} "
    return {edged[at : at + 2] for at in range(len(edged) - 1)}


@cache
def _titles() -> dict[str, str]:
    return {plain(title): clip for title, clip in index().titles.items()}


@cache
def _prefixes() -> dict[str, str]:
    return {plain(prefix): clip for prefix, clip in index().prefixes.items()}


@cache
def _names() -> dict[str, str]:
    return {plain(name): clip for name, clip in index().names.items()}


@cache
def _respellings() -> dict[str, str]:
    """Empty where the bank's own spellings disagree about the sound."""
    clips: dict[str, str] = {}
    for key, clip in zip(respelt("\n".join(_names())).split("\n"), _names().values(), strict=True):
        clips[key] = clip if clips.get(key, clip) == clip else ""
    return clips


@cache
def _sounds() -> list[tuple[str, str]]:
    """The commonest spelling of each clip that may be offered, and its sound between spaces."""
    spellings = [*index().names.items(), *index().titles.items()]
    ordinary = set(index().ordinary)
    withheld = {clip for name, clip in spellings if name in ordinary}  # however it is spelt
    commonest: dict[str, str] = {}
    for name, clip in spellings:
        if clip not in withheld:
            commonest.setdefault(clip, name)
    sounds = rough("\n".join(map(plain, commonest.values()))).split("\n")
    return [(name, f" {sound} ") for name, sound in zip(commonest.values(), sounds, strict=True)]
