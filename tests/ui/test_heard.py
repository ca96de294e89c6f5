"""What reaches the mixer."""

import pygame
import pytest

from lcr_game.ui.sound.audio import Audio


@pytest.fixture
def heard(monkeypatch):
    """The names of the sounds that were given a channel."""
    names, play = [], Audio.play

    def record(audio, name, loudness):
        pygame.mixer.get_init() and pygame.mixer.stop()
        play(audio, name, loudness)
        if pygame.mixer.get_init() and pygame.mixer.get_busy():
            names.append(name)

    monkeypatch.setattr(Audio, "play", record)
    return names


def test_each_die_is_heard_once_as_its_chip_lands(start, heard):
    game = start(4, real_dice=True)
    game.until_ready()
    game.type("LC.")
    game.wait(3, step=1 / 60)
    assert sorted(name for name in heard if name in ("chip", "pot", "keep")) == [
        "chip",
        "keep",
        "pot",
    ]


def test_a_throw_is_heard(start, heard):
    game = start(4)
    game.roll()
    game.until_ready()
    assert {"throw", "bounce", "turn"} <= set(heard)


def test_muted_nothing_is(start, heard):
    game = start(4, volume=0)
    game.roll()
    game.until_ready()
    assert heard == []


def test_the_volume_sets_the_loudness(start):
    def loudness(volume):
        context = start(volume=volume).app.context
        context.play("fanfare")
        return pygame.mixer.Channel(0).get_volume()

    assert 0 < loudness(2) < loudness(7) < loudness(10) == 1
