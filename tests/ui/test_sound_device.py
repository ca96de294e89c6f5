"""Sound devices that are slow, broken or lost. SDL's disk driver makes a file act as each."""

import os
import shutil
import sys
import time

import pygame
import pytest

from lcr_game.ui.platform import sdl
from lcr_game.ui.sound import device

pytestmark = [pytest.mark.speakers, pytest.mark.sound_trial]
SDL_INIT_EVENTS = 0x4000


def eventually(game, condition):
    """Devices open in real time, however quick the game's clock."""
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        game.step(0.1)
        time.sleep(0.005)


def has_sound(file):
    if sys.platform == "win32":  # where nobody may read it until SDL has closed it
        return pygame.mixer.get_init() and file.stat().st_size
    return file.exists() and any(file.read_bytes())


@pytest.fixture
def speakers(tmp_path_factory, monkeypatch):
    """A device that is listed, and opens only once its folder is made."""
    file = tmp_path_factory.mktemp("room") / "tv" / "speakers"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(file))
    return file


def test_a_device_that_will_not_open_is_tried_seldom_until_it_does(speakers, start, monkeypatch):
    errors, ask = [], device._error_on_opening
    monkeypatch.setattr(device, "_error_on_opening", lambda: errors.append(ask()) or errors[-1])
    game = start(4, autoplay=True)
    for _ in range(100):
        game.step(0.3)
        game.app.context.audio.wait_until_ready()
    assert game.state.turns > 0
    assert 4 <= len(errors) <= 7
    assert all("won't open" in error for error in errors)
    speakers.parent.mkdir()
    eventually(game, lambda: has_sound(speakers))


def test_an_hour_with_no_sound_driver_leaves_the_mouse_working(speakers, start, monkeypatch):
    """SDL counts the users of its events in one byte, and a driver that fails stays counted."""
    game = start(4)
    audio = game.app.context.audio
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    for _ in range(300):
        audio.wake()
        audio.wait_until_ready()
        assert sdl.library().SDL_WasInit(SDL_INIT_EVENTS)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    audio.wake()
    audio.wait_until_ready()
    game.roll()
    game.until_ready()
    assert game.state.turns == 1


@pytest.mark.skipif(sys.platform != "linux", reason="It needs a named pipe.")
def test_the_game_plays_on_while_a_device_takes_its_time(speakers, start):
    speakers.parent.mkdir()
    os.mkfifo(speakers)  # which can't be opened until it has a reader
    game = start(4)
    game.roll()
    game.until_ready()
    assert game.state.turns == 1
    assert not pygame.mixer.get_init()
    with speakers.open("rb") as reader:
        speakers.unlink()
        reader.read()
    eventually(game, lambda: has_sound(speakers))


def test_sound_returns_when_the_tv_is_switched_off_and_on(start, record, monkeypatch):
    game = start(4)
    mix = record(game.app.context.audio)
    game.wait(1)
    assert mix.take().decibels > -55
    monkeypatch.delenv("SDL_DISKAUDIODELAY")
    shutil.rmtree(mix.path.parent)
    mix.unplug()
    eventually(game, lambda: not pygame.mixer.get_init())
    game.roll()
    game.until_ready()
    assert game.state.turns == 1
    mix.path.parent.mkdir()
    eventually(game, lambda: has_sound(mix.path))


@pytest.mark.parametrize(("which", "is_microphone"), [(0, False), (2, True)])
def test_unplugging_another_device_leaves_the_sound_alone(start, which, is_microphone):
    game = start(4)
    eventually(game, pygame.mixer.get_init)
    game.post(pygame.AUDIODEVICEREMOVED, which=which, iscapture=is_microphone)
    game.step()
    assert pygame.mixer.get_init()
