"""What reaches the mixer."""

import pygame
import pytest

from lcr_game.party.settings import Picking, Settings, Talk
from lcr_game.ui.app import App
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.routes import To
from lcr_game.ui.sound.audio import Audio
from tests.cli.commands import run
from tests.ui.seen import on_screen

pytestmark = pytest.mark.speakers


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


@pytest.mark.parametrize("setting", [{"volume": 0}, {"muted": True}])
def test_muted_nothing_is(start, heard, setting):
    game = start(4, music_volume=0, **setting)
    game.roll()
    game.until_ready()
    assert heard == []


def test_m_mutes_and_unmutes_and_a_sign_stays_up_meanwhile(start):
    game = start(4)
    for is_muted in (True, False):
        game.key(pygame.K_m, text="m")
        assert game.app.context.settings.muted == is_muted
        game.wait(3)
        assert any("muted" in str(icon.about) for icon in on_screen(game, Role.ICON)) == is_muted


def test_turning_the_volume_up_unmutes(start):
    game = start(muted=True)
    game.press("gear", "Volume", "minus")
    assert game.host.settings.muted
    game.press("plus")
    assert not game.host.settings.muted


def test_the_levels_and_the_announcer_are_remembered(start):
    game = start()
    game.press("gear", "Announcer", "Names only", "minus", "close", "Music", "plus")
    kept = start().host.settings
    assert (kept.voice_volume, kept.music_volume, kept.talk) == (9, 8, Talk.NAMES)


def test_while_a_name_is_typed_only_ctrl_m_mutes(start):
    game = start()
    game.app.navigation.go(To.SET_UP)
    game.step()
    game.key(pygame.K_m, text="m")
    assert not game.app.context.settings.muted
    game.key(pygame.K_m, pygame.KMOD_CTRL)
    assert game.app.context.settings.muted


def test_the_flags_for_sound_last_for_one_run(start, tmp_path, monkeypatch):
    seen = []

    def look(app, _take_call):
        app.context.change(volume=3)  # which writes the settings
        seen.append(app.context.settings)

    monkeypatch.setattr(App, "run", look)
    assert run("--voice", "off", "--no-music", "--mute", "--data-dir", tmp_path)[0] == 0
    assert seen == [Settings(volume=3, talk=Talk.OFF, music_volume=0, muted=True)]
    assert start().host.settings == Settings(
        volume=3, fullscreen=False, theme="classic", picks=Picking.OFF
    )
