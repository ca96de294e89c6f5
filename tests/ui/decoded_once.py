"""Each window would decode the same music and effects again, so later ones get copies."""

from pygame.mixer import Sound

from lcr_game.ui.sound import audio, effects
from lcr_game.ui.sound.loader import Loader

_music, _effects = {}, {}
_long_sound = Loader.long_sound


def _piece(loader, name):
    if name in _music:
        return Sound(buffer=_music[name])
    sound = _long_sound(loader, name)
    if not loader._is_closed:  # or else it was given up halfway
        _music[name] = sound.get_raw()
    return sound


def _each_take(bank, change):
    return {
        name: [[effects.Take(change(sound), peak) for sound, peak in takes] for takes in steps]
        for name, steps in bank.items()
    }


def _bank():
    if not _effects:
        _effects.update(_each_take(effects.load_bank(), Sound.get_raw))
    return _each_take(_effects, lambda raw: Sound(buffer=raw))


def decode_once(monkeypatch):
    monkeypatch.setattr(Loader, "long_sound", _piece)
    monkeypatch.setattr(audio, "load_bank", _bank)
