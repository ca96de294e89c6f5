"""How many of a list of guests the banks can name. docs/voice.md tells of the list."""

import tomllib
from pathlib import Path

from lcr_game.base import language
from lcr_game.words import speech
from lcr_game.words.speech.bank import ClipName

ALL_SAID, EACH_SAID, SURNAMES_SAID = 0.9, 0.75, 0.8


def listed(name):
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


def lacks_surnames():
    """A name counts only if its title and its surname are both in the language's own voice."""
    is_missed = False
    for code, text in listed("fresh_surnames").items():
        names = text.replace("\n", " ").strip().split(", ")
        with language.speaking(code):
            voices = {n: [ClipName.of(c).language for c in speech.clips_of_name(n)] for n in names}
        unsaid = [name for name in names if voices[name].count(code) < 2]
        share = 1 - len(unsaid) / len(names)
        told = f"{code}: title and surname, {share:.0%} of {len(names)} said ({SURNAMES_SAID:.0%})"
        print(told, *unsaid, sep=", not ")
        is_missed |= share < SURNAMES_SAID
    return is_missed


def main():
    shares = []
    for community, names in listed("fresh_names").items():
        unsaid = [name for name in names if not speech.clips_of_name(name)]
        shares.append(1 - len(unsaid) / len(names))
        print(f"{community}: {shares[-1]:.0%} said", *unsaid, sep=", not ")
    share = sum(shares) / len(shares)
    print(f"names said: {share:.1%} (target {ALL_SAID:.0%}, and {EACH_SAID:.0%} in each community)")
    return lacks_surnames() or share < ALL_SAID or min(shares) < EACH_SAID
