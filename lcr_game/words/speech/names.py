"""What the announcer calls each guest."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache

from lcr_game.base import language
from lcr_game.base.names import same_name
from lcr_game.party.people.guests import Guest
from lcr_game.party.people.picture_names import name_after
from lcr_game.words.speech import alikes
from lcr_game.words.speech.bank import Clips, clips_of_number, index
from lcr_game.words.speech.spelling import plain, respelt

_WORD = re.compile(r"\d+|[^\W\d_]+(?:['’-][^\W\d_]+)*")
_POSSESSIVE = re.compile(r"['’]s$", re.IGNORECASE)
_INITIALS = re.compile(r"[^\W\d]|[B-DF-HJ-NP-TV-XZ]{2,3}|[A-Z]J|[b-df-hj-np-tv-xz]j")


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
    """Any titles, the given name and any number after it. Empty if the bank can't say it."""
    return _parse(name)[0]


def sound_alikes(name: str, count: int) -> list[str]:
    """Real names and family titles, best first, no two of which are said alike."""
    words = _words(name)
    given = [word for word in words if not _is_title(word) and not word.isdecimal()] or words
    if not given:
        return []
    return alikes.nearest(given[0], _given_name(given[0]) or _title(given[0]), count)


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
    last_title = ""
    while words and _is_title(words[0]):
        last_title = plain(words.pop(0))
        titles += _title(last_title) or (_prefixes()[last_title],)
    given = _take_given_name(words)
    while given and words and (title := _title(words[0])):  # "Priya Auntie", "Sam Jr"
        given += title
        del words[0]
    number = _number(words[-1]) if words else ()
    rest = words[:-1] if number else words
    # "Uncle Qzxv" is not "Uncle", but "Lola Qzxv" is Lola.
    is_nameless = all(word.isdecimal() or word in index().ordinals for word in rest)
    title_will_do = last_title in _titles() and (is_nameless or last_title in _names())
    if not (given or title_will_do or (number and not rest)):
        return (), []
    return titles + given + number, rest


def _take_given_name(words: list[str]) -> Clips:
    """Removes it from the start of `words`. It may be two words, or initials."""
    if len(words) > 1 and (double := _double_name(words[0], words[1])):
        del words[:2]
        return double
    if words and (given := _given_name(words[0])):
        del words[0]
        return given
    letters: Clips = ()
    while words and (initials := _initials(words[0])):
        letters += initials
        del words[0]
    return letters


def _double_name(first: str, second: str) -> Clips:
    """As in "Mary Beth" and "Wei Ling", but not "Mary Taylor"."""
    halves = (_given_name(first), _given_name(second)) if plain(second) in _second_names() else ()
    if halves and all(halves):
        return sum(halves, ())
    return _two_syllables([(plain(first), plain(second))])


def _two_syllables(cuts: list[tuple[str, str]]) -> Clips:
    """Empty unless just one of the cuts makes a name. Where two languages have it, the first."""
    for known in index().syllables.values():
        found = [(known[one], known[other]) for one, other in cuts if {one, other} <= known.keys()]
        if found:
            return found[0] if len(found) == 1 else ()
    return ()


def _words(name: str) -> list[str]:
    words: list[str] = []
    for word in _WORD.findall(unicodedata.normalize("NFC", name)):
        parts = word.split("-")
        if words and len(word) > 1 and plain(words[-1] + word) in _titles():  # "Yia Yia"
            words[-1] += word
        elif _is_title(parts[0]) and not (plain(word) in _names() or _is_title(word)):
            words += parts  # "Great-aunt"
        else:
            words.append(word)
    return words


def _initials(word: str) -> Clips:
    return _spelt_out(plain(word)) if _INITIALS.fullmatch(word) else ()


def _given_name(word: str) -> Clips:
    spelt = plain(word)
    if clip := _names().get(spelt) or _respellings().get(respelt(spelt)):
        return (clip,)
    parts = word.split("-")
    if len(parts) == 1:
        return _two_syllables([(spelt[:at], spelt[at:]) for at in range(2, len(spelt) - 1)])
    halves = [_given_name(part) for part in parts]
    syllables = _two_syllables([(plain(parts[0]), plain("".join(parts[1:])))])
    return syllables or (sum(halves, ()) if all(halves) else ())


def _number(word: str) -> Clips:
    """The bank's numbers, like its letters, would make no sense in another language."""
    if not language.is_english():
        return ()
    if ordinal := index().ordinals.get(word):
        return (ordinal,)
    return clips_of_number(int(word)) if word.isdecimal() and len(word) <= 3 else ()


def _spelt_out(letters: str) -> Clips:
    known = index().letters if language.is_english() else {}
    return tuple(known[letter] for letter in letters) if set(letters) <= known.keys() else ()


def _is_title(word: str) -> bool:
    return plain(word) in _titles() or plain(word) in _prefixes()


def _title(word: str) -> Clips:
    return (_titles()[plain(word)],) if plain(word) in _titles() else ()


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
def _second_names() -> set[str]:
    return set(map(plain, index().second_names))


@cache
def _respellings() -> dict[str, str]:
    """Empty where the bank's own spellings disagree about the sound."""
    clips: dict[str, str] = {}
    for key, clip in zip(respelt("\n".join(_names())).split("\n"), _names().values(), strict=True):
        clips[key] = clip if clips.get(key, clip) == clip else ""
    return clips
