"""Finds the clips of one language's bank that say a written name."""

import re
import unicodedata
from functools import cache, cached_property

from lcr_game.base import language
from lcr_game.base.voice_index import index
from lcr_game.words.speech.bank import Clips, clips_of_number
from lcr_game.words.speech.spelling import letters_of, respelt

_WORD = re.compile(r"\d+|[^\W\d_]+(?:['’-][^\W\d_]+)*")
_POSSESSIVE = re.compile(r"['’]s$", re.IGNORECASE)
_INITIALS = re.compile(r"[^\W\d]|[B-DF-HJ-NP-TV-XZ]{2,3}|[A-Z]J|[b-df-hj-np-tv-xz]j")
_MOST_WORDS_IN_A_SURNAME = 3


class Reader:
    def __init__(self, code: str) -> None:
        self._code = code
        self._bank = bank = index(code)
        self._names = {letters_of(name): clip for name, clip in bank.names.items()}
        self._surnames = {letters_of(name): clip for name, clip in bank.surnames.items()}
        self._titles = {letters_of(title): clip for title, clip in bank.titles.items()}
        self._prefixes = {letters_of(prefix): clip for prefix, clip in bank.prefixes.items()}
        self._second_names = set(map(letters_of, bank.second_names))

    def parse(self, name: str) -> tuple[Clips, list[str]]:
        """Any titles, the given name or else a surname, and any number; and the words left over."""
        words = self.words(name)
        if any(map(_POSSESSIVE.search, words)):  # "Sam's friend" is not Sam
            return (), []
        titles: Clips = ()
        last_title = ""
        while words and self.is_title(words[0]):
            last_title = letters_of(words.pop(0))
            titles += self.title(last_title) or (self._prefixes[last_title],)
        given = self._take_name(words)
        namesake = self._names.get(last_title) or (not words and self._surnames.get(last_title))
        if not given and last_title in self._prefixes and namesake:  # Dona, and Mrs Little
            titles, given = titles[:-1], (namesake,)
        while given and words and (title := self.title(words[0])):  # "Priya Auntie", "Sam Jr"
            given += title
            del words[0]
        number = clips_of_number(words[-1]) if words else ()
        rest = words[:-1] if number else words
        # "Uncle Qzxv" is not "Uncle", but "Lola Qzxv" is Lola.
        is_nameless = all(word.isdecimal() for word in rest)
        title_will_do = last_title in self._titles and (is_nameless or last_title in self._names)
        if not (given or title_will_do or (number and not rest)):
            return (), []
        return titles + given + number, rest

    def words(self, name: str) -> list[str]:
        words: list[str] = []
        for word in _WORD.findall(unicodedata.normalize("NFC", name)):
            parts = word.split("-")
            is_known = letters_of(word) in self._names or self.is_title(word)
            if words and len(word) > 1 and self.title(words[-1] + word):  # "Yia Yia"
                words[-1] += word
            elif self.is_title(parts[0]) and not is_known:
                words += parts  # "Great-aunt"
            else:
                words.append(word)
        return words

    def given_name(self, word: str) -> Clips:
        spelt = letters_of(word)
        if clip := self._names.get(spelt) or self._respellings.get(respelt(spelt)):
            return (clip,)
        parts = word.split("-")
        if len(parts) == 1:
            cuts = [(spelt[:at], spelt[at:]) for at in range(2, len(spelt) - 1)]
            return self._two_syllables(cuts)
        halves = [self.given_name(part) for part in parts]
        syllables = self._two_syllables([(letters_of(parts[0]), letters_of("".join(parts[1:])))])
        return syllables or (sum(halves, ()) if all(halves) else ())

    def title(self, word: str) -> Clips:
        return (self._titles[letters_of(word)],) if letters_of(word) in self._titles else ()

    def is_title(self, word: str) -> bool:
        return letters_of(word) in self._titles or letters_of(word) in self._prefixes

    def _take_surname(self, words: list[str]) -> Clips:
        """Removes it from the start of `words`. It may be "De la Cruz", or "Smith-Jones"."""
        for count in range(min(len(words), _MOST_WORDS_IN_A_SURNAME), 0, -1):
            halves = [letters_of(half) for half in "".join(words[:count]).split("-")]
            known = [self._surnames.get(half) or self._names.get(half, "") for half in halves]
            if all(known) and any(half in self._surnames for half in halves):
                del words[:count]
                return tuple(known)
        return ()

    def _take_name(self, words: list[str]) -> Clips:
        """Removes it from the start of `words`. It may be two words, a surname, or initials."""
        if len(words) > 1 and (double := self._double_name(words[0], words[1])):
            del words[:2]
            return double
        if surname := self._take_surname(words):
            return surname
        if words and (given := self.given_name(words[0])):
            del words[0]
            return given
        letters: Clips = ()
        while words and _INITIALS.fullmatch(words[0]) and (initials := spelt_out(words[0])):
            letters += initials
            del words[0]
        return letters

    def _double_name(self, first: str, second: str) -> Clips:
        """As in "Mary Beth" and "Wei Ling", but not "Mary Taylor"."""
        halves = (self.given_name(first), self.given_name(second))
        if letters_of(second) in self._second_names and all(halves):
            return sum(halves, ())
        return self._two_syllables([(letters_of(first), letters_of(second))])

    def _two_syllables(self, cuts: list[tuple[str, str]]) -> Clips:
        """Empty unless just one of the cuts makes a name. Where two origins have it, the first."""
        for known in self._bank.syllables.values():
            found = [(known[one], known[two]) for one, two in cuts if {one, two} <= known.keys()]
            if found:
                return found[0] if len(found) == 1 else ()
        return ()

    @cached_property
    def _respellings(self) -> dict[str, str]:
        """By English spelling's rules. Empty where the bank's spellings disagree on the sound."""
        clips: dict[str, str] = {}
        if self._code == language.ENGLISH:
            keys = respelt("\n".join(self._names)).split("\n")
            for key, clip in zip(keys, self._names.values(), strict=True):
                clips[key] = clip if clips.get(key, clip) == clip else ""
        return clips


@cache
def reader(code: str) -> Reader:
    return Reader(code)


def spelt_out(word: str) -> Clips:
    """Letters, like numbers, make sense only in the language of the room."""
    known, letters = index(language.current()).letters, letters_of(word)
    return tuple(known[letter] for letter in letters) if set(letters) <= known.keys() else ()
