"""How many of a list of guests the English bank can name. docs/voice.md tells of the list."""

import tomllib
from pathlib import Path

from lcr_game.words import speech

ALL_SAID, EACH_SAID = 0.9, 0.75


def main():
    lists = tomllib.loads(Path(__file__).with_name("fresh_names.toml").read_text(encoding="utf-8"))
    shares = []
    for community, names in lists.items():
        unsaid = [name for name in names if not speech.clips_of_name(name)]
        shares.append(1 - len(unsaid) / len(names))
        print(f"{community}: {shares[-1]:.0%} said", *unsaid, sep=", not ")
    share = sum(shares) / len(shares)
    print(f"names said: {share:.1%} (target {ALL_SAID:.0%}, and {EACH_SAID:.0%} in each community)")
    return share < ALL_SAID or min(shares) < EACH_SAID
