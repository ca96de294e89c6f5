"""Ways to reduce a name, as it is written or said, so that those that are alike compare equal."""

import re
import unicodedata

_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
# Only changes that keep the sound, whatever the name.
_SAME_SOUND = (
    (r"ph", "f"),
    (r"ck|c(?=[aoulr]|$)", "k"),
    (r"(?<=..[^aeiou])(ie|ey|ee|eigh)$", "y"),
    (r"(?<=[^aeiou])ah$", "a"),
    (r"([^aeiou])\1+$", r"\1"),
    (r"(.)\1{2,}", r"\1\1"),
)
_ROUGH_SOUND = (
    (r"c(?=[eiy])|z|^x", "s"),
    (r"q", "k"),
    (r"x", "ks"),
    (r"g(?=[eiy])", "j"),
    (r"(?<![cst])h", ""),
    (r"y|ee", "i"),
    (r"(.)\1+", r"\1"),
)
_UNSTRESSED = str.maketrans("ʌᵊᵻT", "əəɪt", "ˈˌː !")


def unstressed(phonemes: str) -> str:
    return phonemes.translate(_UNSTRESSED)


def broadly(phonemes: str) -> str:
    """Keeps the main stress, and merges the weak vowels, on which dictionaries differ."""
    return re.sub("(?<!ˈ)ɪ", "ə", "ˈ".join(map(unstressed, phonemes.split("ˈ"))))


def plain(word: str) -> str:
    """Its letters and digits, without case or accents."""
    if word.isascii() and word.isalnum():  # most of the bank, which is read at the start
        return word.lower()
    parted = unicodedata.normalize("NFKD", word).casefold().translate(_PLAIN_LETTERS)
    return "".join(filter(str.isalnum, parted))


def respelt(words: str) -> str:
    """The same for plain words that are said alike. Takes one word, or many on their own lines."""
    return _changed(words, _SAME_SOUND)


def rough(words: str) -> str:
    """Near for plain words that sound near: good for suggesting, never for choosing."""
    return _changed(respelt(words), _ROUGH_SOUND)


def _changed(words: str, rules: tuple[tuple[str, str], ...]) -> str:
    for pattern, replacement in rules:
        words = re.sub(pattern.replace("[^", r"[^\n"), replacement, words, flags=re.MULTILINE)
    return words
