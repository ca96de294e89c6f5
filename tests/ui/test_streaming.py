"""The music that the speakers are sent is that of its files, though little of it is in memory."""

import threading
from array import array
from functools import cache

import pygame
import pytest

from lcr_game.party.settings import Settings
from lcr_game.ui.sound import music, stream
from lcr_game.ui.sound.audio import Audio
from lcr_game.ui.sound.device import RATE
from lcr_game.ui.sound.music import STEMS, Piece
from lcr_game.ui.sound.opus import OpusFile
from tests.sweeps import swept
from tests.ui.mix import largest_difference

pytestmark = pytest.mark.speakers


@pytest.fixture
def audio(monkeypatch):
    """It plays every stem as loud as its file."""
    monkeypatch.setattr(music, "MIXES", (((1, 1, 1), (1, 1, 1.01)),))
    monkeypatch.setattr("lcr_game.ui.sound.audio.HISS", 0)
    audio = Audio()
    audio.follow(Settings(volume=10, music_volume=10), "classic")
    audio.is_resting = True
    return audio


@pytest.fixture
def play(audio, record):
    mix = record(audio)

    def play(piece, seconds, step=0.1):
        audio.is_resting = piece is None
        audio.set_music(piece or Piece.WELCOME)
        for _ in range(round(seconds / step)):
            audio.update(step)
        return mix.take()

    play.mix = mix
    return play


@cache
def opening_of(piece):
    """The left side of its first 12 seconds, with the stems added together."""
    files = [OpusFile(f"music/classic/{stem}.opus") for stem in STEMS[piece]]
    seconds = range(0, 12 * RATE, RATE)
    stems = [
        [each for at in seconds for each in file.read_looping(at, RATE)[::2]] for file in files
    ]
    return array("h", map(sum, zip(*stems, strict=True)))


def is_from(piece, second, heard):
    """Whether every sample is the piece's, but for rounding, from about that second on."""
    whole, left = opening_of(piece), heard.left
    places = range(round((second - 0.4) * RATE), round((second + 0.1) * RATE))
    for at in range(0, len(left), len(left) // 200):
        places = [place for place in places if abs(whole[place + at] - left[at]) < 8]
    errors = (largest_difference(whole[place : place + len(left)], left) for place in places)
    return heard.decibels > -40 and any(error < 8 for error in errors)


@pytest.mark.parametrize("step", swept([0.02, 0.1, 0.3, 2], keep=(3,)))
def test_the_stems_are_right_to_the_sample_however_slow_the_frames(play, step):
    play(Piece.TABLE, 1)
    assert is_from(Piece.TABLE, 1, play(Piece.TABLE, 6, step))


def test_a_piece_loops_with_no_gap(play, monkeypatch):
    """The fanfare's file stands in for the suspense's, as it is soon round."""
    monkeypatch.setitem(STEMS, Piece.SUSPENSE, ["fanfare"])
    play(Piece.SUSPENSE, 1)
    assert OpusFile("music/classic/fanfare.opus").length < 4 * RATE
    assert is_from(Piece.FANFARE, 1, play(Piece.SUSPENSE, 8))


def test_the_stems_are_in_step_if_sdl_mixes_as_they_start(audio, play):
    class SlowToStart(pygame.mixer.Channel):
        delays = 1

        def play(self, *sound, **how):
            if self.delays:
                self.delays = 0
                play.mix.let_pass(0.1)
            super().play(*sound, **how)

    channels = audio._mixer.music._channels[Piece.TABLE]
    channels[1] = SlowToStart(channels[1].id)
    play(Piece.TABLE, 1)
    assert not channels[1].delays
    assert is_from(Piece.TABLE, 1, play(Piece.TABLE, 1))


def test_the_music_finds_its_place_after_a_freeze_longer_than_its_buffer(play):
    play(Piece.TABLE, 1)
    play.mix.let_pass(5)
    play(Piece.TABLE, 1)
    assert is_from(Piece.TABLE, 7, play(Piece.TABLE, 3))


@pytest.mark.parametrize(
    ("piece", "interruption", "place"),
    swept(
        [
            (Piece.TABLE, None, 3),
            (Piece.TABLE, Piece.WELCOME, 3),
            (Piece.TABLE, Piece.FANFARE, 1),
            (Piece.GRAND_FINAL, None, 3),
            (Piece.GRAND_FINAL, Piece.SUSPENSE, 3),
            (Piece.GRAND_FINAL, Piece.FANFARE, 1),
            (Piece.WELCOME, None, 1),
        ],
        keep=(1, 2, 4),
    ),
)
def test_a_game_s_music_runs_on_behind_a_tense_roll_or_a_pause(play, piece, interruption, place):
    play(piece, 1)
    play(interruption, 1)
    play(piece, 1)
    assert is_from(piece, place, play(piece, 1))


def test_a_piece_plays_on_until_the_next_has_loaded(audio, play):
    slow_disk = threading.Event()
    play(Piece.WELCOME, 1)
    audio._mixer.loader.start(lambda: slow_disk.wait(30))
    audio.set_music(Piece.TABLE)
    for _ in range(15):
        Audio.update(audio, 0.1)  # The recorder's own would wait for the loader.
        play.mix.let_pass(0.1)
    slow_disk.set()
    assert is_from(Piece.WELCOME, 1, play.mix.take())
    play(Piece.TABLE, 1)
    assert is_from(Piece.TABLE, 1, play(Piece.TABLE, 1))


def test_only_a_few_seconds_of_the_piece_that_is_heard_stay_in_memory(play, monkeypatch):
    held = {}

    class Counted(pygame.mixer.Sound):
        def __init__(self, buffer):
            super().__init__(buffer=buffer)
            held[id(self)] = len(buffer)

        def __del__(self):
            del held[id(self)]

    monkeypatch.setattr(stream, "Sound", Counted)
    for piece in Piece:
        play(piece, 1)
        assert 0 < sum(held.values()) < 600_000 * len(STEMS[piece]), piece
    play(None, 1)
    assert not held
