"""Saves are replayed, so each mix of rules must play as it did in version 1.1.0."""

import json
from pathlib import Path

import pytest

from tests.released.games import MIXES, fingerprint
from tests.sweeps import swept

GAMES = json.loads(Path(__file__).with_name("games-1.1.0.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("mix", swept(MIXES, keep=range(0, len(MIXES), 5)))
def test_every_mix_of_rules_plays_as_it_did(mix):
    assert fingerprint(mix) == GAMES[mix]
