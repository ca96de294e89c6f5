import statistics
import struct
import wave
from itertools import combinations

import pytest

from build_scripts.make_sounds import FOLDER, RECIPES

FILES = sorted(FOLDER.glob("*.wav"))
each_file = pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)


def levels(file):
    with wave.open(str(file)) as sound:
        assert (sound.getnchannels(), sound.getsampwidth()) == (1, 2)
        frames = sound.readframes(sound.getnframes())
    return [value / 32768 for (value,) in struct.iter_unpack("<h", frames)]


def test_the_files_are_those_that_the_script_makes():
    expected = {
        f"{name}-{take + 1}"
        for name, recipe in RECIPES.items()
        for take in range(len(recipe.takes))
    }
    assert {file.stem for file in FILES} == expected


def test_the_sounds_are_a_small_download():
    assert sum(file.stat().st_size for file in FILES) <= 1_500_000


@each_file
def test_no_sound_clips_or_is_silent(file):
    assert 0.05 < max(map(abs, levels(file))) < 0.9


@each_file
def test_the_ends_are_too_quiet_to_click(file):
    signal = levels(file)
    assert max(map(abs, signal[:2] + signal[-32:])) < 0.003


@pytest.mark.parametrize("name", ["rattle", "bounce", "chip", "pot", "turn"])
def test_sounds_heard_every_turn_have_takes_that_differ(name):
    takes = [levels(file) for file in FILES if file.stem.rpartition("-")[0] == name]
    assert len(takes) >= 2
    for one, other in combinations(takes, 2):
        assert abs(statistics.correlation(one, other)) < 0.9
