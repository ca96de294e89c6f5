"""What reaches the mixer."""

import pygame
import pytest

from lcr_game.ui.screens.routes import To
from lcr_game.ui.sound.audio import Audio


@pytest.fixture
def heard(monkeypatch):
    """The names of the sounds that were given a channel."""
    names, play = [], Audio.play

    def record(audio, name, *how):
        audio.wait_until_ready()
        pygame.mixer.stop()
        play(audio, name, *how)
        if pygame.mixer.get_busy():
            names.append(name)

    monkeypatch.setattr(Audio, "play", record)
    return names


def test_each_die_is_heard_once_as_its_chip_lands(start, heard):
    game = start(4, real_dice=True, music_volume=0)
    game.until_ready()
    game.type("LC.")
    game.wait(3, step=1 / 60)
    assert sorted(name for name in heard if name in ("chip", "pot", "keep")) == [
        "chip",
        "keep",
        "pot",
    ]


def test_a_throw_is_heard(start, heard):
    game = start(4, music_volume=0)
    game.roll()
    game.until_ready()
    assert {"throw", "bounce", "turn"} <= set(heard)


@pytest.mark.parametrize("setting", [{"volume": 0}, {"effects_volume": 0}, {"muted": True}])
def test_muted_nothing_is(start, heard, setting):
    game = start(4, music_volume=0, **setting)
    game.roll()
    game.until_ready()
    assert heard == []


def test_m_mutes_and_unmutes(start):
    game = start(4)
    for is_muted in (True, False):
        game.key(pygame.K_m, text="m")
        assert game.app.context.settings.muted == is_muted


def test_while_a_name_is_typed_only_ctrl_m_mutes(start):
    game = start()
    game.app.navigation.go(To.SET_UP)
    game.step()
    game.key(pygame.K_m, text="m")
    assert not game.app.context.settings.muted
    game.key(pygame.K_m, pygame.KMOD_CTRL)
    assert game.app.context.settings.muted
