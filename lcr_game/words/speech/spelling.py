"""Ways to reduce a name, as it is written or said, so that those that are alike compare equal."""

import re

from lcr_game.base.names import plain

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


def letters_of(word: str) -> str:
    """Its plain letters and digits, so that "D'Arcy" is found as "Darcy"."""
    spelt = plain(word)
    return spelt if spelt.isalnum() else "".join(filter(str.isalnum, spelt))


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
