"""What the announcer calls each guest."""

from collections import Counter
from collections.abc import Sequence

from lcr_game.base import language
from lcr_game.base.names import same_name
from lcr_game.base.voice_index import index
from lcr_game.party.people.guests import Guest
from lcr_game.party.people.picture_names import name_after
from lcr_game.words.speech import alikes
from lcr_game.words.speech.bank import Clips, clips_of_number
from lcr_game.words.speech.reader import reader, spelt_out


def names_for(guests: Sequence[Guest]) -> dict[str, Clips]:
    """By guest id. The shortest thing that sets each apart, or nothing if the banks lack it."""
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
    """From the current language's bank, or else the English one. Empty if neither can say it."""
    return _parse(name)[0]


def sound_alikes(name: str, count: int) -> list[str]:
    """Real names and family titles, best first, no two of which are said alike."""
    english = reader(language.ENGLISH)
    words = english.words(name)
    given = [word for word in words if not english.is_title(word) and not word.isdecimal()] or words
    if not given:
        return []
    return alikes.nearest(given[0], english.given_name(given[0]) or english.title(given[0]), count)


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
    marks = (
        [spelt_out(rest[-1][0]), reader(language.current()).given_name(rest[-1])] if rest else []
    )
    marks.append(clips_of_number(str(seat)) or sum(map(clips_of_number, str(seat)), ()))
    return [called, *(called + mark for mark in marks if mark)]


def _translated_figure(name: str) -> Clips:
    """For "Zorro", or "Zorro 2"."""
    figures = index(language.current()).figures
    unnumbered = name.rstrip("0123456789 ")
    return tuple(clip for each, clip in figures.items() if same_name(name_after(each), unnumbered))


def _parse(name: str) -> tuple[Clips, list[str]]:
    called, rest = reader(language.current()).parse(name)
    return (called, rest) if called else reader(language.ENGLISH).parse(name)
