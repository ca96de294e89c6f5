"""The playhead, on the real announcer."""

import ast
from pathlib import Path

import pytest

import lcr_game.ui.screens
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.theatre.playhead import Playhead
from lcr_game.ui.theatre.timeline import Flourish, Sound, Speech, Timeline
from lcr_game.words.rules import USUAL_WIN


@pytest.fixture
def stage(start):
    announcer, heard = start(size=(320, 180)).app.context.announcer, []
    return Playhead(lambda: announcer, lambda *sound: heard.append(sound)), announcer, heard


def sounds(*times):
    return [Sound(time, str(time)) for time in times]


@pytest.mark.parametrize("step", [0.01, 0.5, 1, 7])
def test_each_cue_fires_once_whatever_the_frame_rate(stage, step):
    playhead, _, heard = stage
    playhead.start(Timeline(seconds=2, sounds=sounds(0, 0.5, 1, 2)))
    for _ in range(300):
        playhead.advance(step)
    assert [name for name, *_ in heard] == ["0", "0.5", "1", "2"]


def test_a_skip_is_silent_but_for_a_speech_with_no_end(stage):
    playhead, _, heard = stage
    speeches = [Speech(1, USUAL_WIN), Speech(1.5, "Too late", 2)]
    playhead.start(
        Timeline(seconds=4, sounds=sounds(1, 3), speeches=speeches, flourishes=[Flourish(0, 3)])
    )
    playhead.advance(0.1)
    assert not playhead.can_skip
    playhead.advance(0.2)
    playhead.skip()
    assert (playhead.now, playhead.words, heard) == (3, USUAL_WIN, [])
    playhead.advance(9)
    assert [name for name, *_ in heard] == ["3"]


@pytest.mark.parametrize("end", [1, 1 + 1e-15, 5])
@pytest.mark.parametrize("is_skipped", [False, True])
def test_a_scene_that_is_over_is_not_skippable_wherever_its_flourish_ends(start, end, is_skipped):
    scene = Scene(start(size=(320, 180)).app.context)
    scene.playhead.start(Timeline(seconds=1, flourishes=[Flourish(0, end)]))
    assert scene.is_skippable
    scene.handle(Intent(Input.PRESS)) if is_skipped else scene.update(2)
    assert (scene.is_skippable, scene.playhead.can_skip) == (False, False)


def test_a_rest_waits_for_the_voice(stage):
    playhead, announcer, _ = stage
    playhead.start(Timeline(seconds=1, speeches=[Speech(0, USUAL_WIN)], rests=[0.5]))
    for _ in range(20):
        playhead.advance(0.1)
    assert playhead.now == 0.5
    announcer.update(60)
    playhead.advance(1)
    assert playhead.is_over


def test_a_sound_comes_from_its_own_side(stage):
    playhead, _, heard = stage
    playhead.start(Timeline(sounds=[Sound(0, "left", 0), Sound(0, "right", 1920)]))
    playhead.advance(0)
    assert [(name, pan) for name, _loudness, pan, _pitch in heard] == [
        ("left", -0.8),
        ("right", 0.8),
    ]


def test_no_screen_calls_the_announcer_itself():
    callers = {
        file.name
        for file in Path(lcr_game.ui.screens.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Attribute) and node.attr == "announcer"
    }
    assert callers == {"context.py"}
