"""Each window would decode the same effects again, so later ones get copies."""

from copy import deepcopy
from functools import cache

from lcr_game.ui.sound import audio, effects

load_bank = cache(effects.load_bank)


def decode_once(monkeypatch):
    monkeypatch.setattr(audio, "load_bank", lambda: deepcopy(load_bank()))
