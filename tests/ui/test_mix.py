"""What the speakers are sent."""

import math
from array import array
from io import BytesIO
from itertools import pairwise

import pygame
import pytest

from build_scripts.make_sounds import POT_NOTES, STAR_NOTES
from build_scripts.synth import hertz
from lcr_game.party.settings import Settings
from lcr_game.ui.screens.routes import To
from lcr_game.ui.sound.audio import Audio
from lcr_game.ui.sound.device import RATE
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.theatre import timeline
from tests.sweeps import swept
from tests.ui.mix import LATENCY, SILENCE, Heard, decibels

pytestmark = pytest.mark.speakers

ONLY_HISS = pytest.approx(-71, abs=2)


class Room:
    """An `Audio` with no game."""

    def __init__(self, record, settings):
        self.audio = Audio()
        self.audio.follow(Settings(**settings), "classic")
        self._mix = record(self.audio)

    def listen(self, seconds):
        for _ in range(round(seconds * 50)):
            self.audio.update(1 / 50)
        return self._mix.take()

    def close(self):
        self._mix.close()


@pytest.fixture
def room(record):
    rooms = []

    def enter(**settings):
        if rooms:
            rooms.pop().close()
        rooms.append(Room(record, settings))
        return rooms[0]

    return enter


def tone(seconds, level=0.95):
    """Stands in for speech. It is on the left only, so the right has the rest of the mix."""
    wave = (level * math.sin(math.tau * 1000 * n / RATE) for n in range(round(seconds * RATE)))
    file = BytesIO()
    Heard(array("h", [side for value in wave for side in (round(32767 * value), 0)])).save(file)
    return file.getvalue()


@pytest.mark.parametrize(("pan", "low", "high"), [(-1, 12, 16), (0, -0.5, 0.5), (0.5, -6, -3)])
def test_an_effect_is_heard_where_it_is(room, pan, low, high):
    here = room(music_volume=0)
    here.audio.play("chip", pan=pan)
    heard = here.listen(0.4)
    assert low < decibels(heard.left) - decibels(heard.right) < high


def test_a_cue_at_the_left_of_the_stage_reaches_the_left_speaker(start, record):
    game = start(size=(320, 180), music_volume=0)
    mix = record(game.app.context.audio)
    game.app.context.new_playhead().sound(timeline.Sound(0, "chip", 0))
    game.wait(0.4, 0.02)
    heard = mix.take()
    assert decibels(heard.left) - decibels(heard.right) > 6


@pytest.mark.parametrize(("name", "notes"), [("pot", POT_NOTES), ("star", STAR_NOTES)])
def test_the_pot_and_the_stars_ring_higher_as_they_mount_up(room, name, notes):
    here, rung = room(music_volume=0), []
    for fullness in (0, 0.3, 0.7, 1):
        here.audio.play(name, pitch=fullness)
        heard = here.listen(0.5).between(0, 0.25)
        rung.append(max(map(hertz, notes), key=heard.strength_at))
    assert all(lower < higher for lower, higher in pairwise(rung))


def test_layers_come_in_with_the_tension(room):
    levels = []
    for tension in range(3):
        here = room()
        here.audio.set_music(Piece.TABLE, tension)
        levels.append(here.listen(5).between(1, 5).decibels)
    assert all(calmer + 0.4 < tenser for calmer, tenser in pairwise(levels))


def test_the_music_ducks_under_speech_and_comes_back(room):
    usual = room().listen(4)
    here = room()
    here.listen(1)
    here.audio.say([tone(1)], 0)
    spoken, after = here.listen(1).between(LATENCY, 1), here.listen(2).between(1, 2)
    assert spoken.strength_at(1000) > 0.3
    assert decibels(spoken.right) < decibels(usual.between(1 + LATENCY, 2).right) - 7
    assert after.decibels == pytest.approx(usual.between(3, 4).decibels, abs=1.5)


@pytest.mark.parametrize("speaks", [False, True])
@pytest.mark.parametrize("piece", swept([Piece.FANFARE, Piece.GRAND_FINAL], keep=(0,)))
def test_everything_at_once_at_full_volume_does_not_clip(room, piece, speaks):
    here = room(volume=10, music_volume=10)
    here.audio.set_music(piece)
    here.listen(0.5)
    for name in ("jackpot", "showdown", "cheer", "pour", "comeback", "bounce") * 4:
        here.audio.play(name)
    if speaks:
        here.audio.say([tone(1.5)], 0)
    assert 0.3 < here.listen(1.5).peak < 0.99


@pytest.mark.parametrize("part", swept(["voice_volume", "music_volume", "volume"], keep=(0,)))
def test_the_voice_and_the_music_have_their_own_volume_and_the_effects_follow_the_whole(room, part):
    levels = []
    for volume in (10, 5, 0):
        here = room(**{"voice_volume": 0, "music_volume": 0} | {part: volume})
        here.audio.say([tone(1)], 0)
        if part == "volume":
            here.audio.play("comeback")
        levels.append(here.listen(1.5).decibels)
    assert levels[0] - levels[1] == pytest.approx(9, abs=1.5)
    assert levels[2] == (SILENCE if part == "volume" else ONLY_HISS)


def test_the_music_never_stops_between_one_piece_and_the_next(room):
    here = room()
    here.listen(1)
    for piece, seconds in [
        (Piece.TABLE, 2),
        (Piece.SUSPENSE, 2),
        (Piece.TABLE, 2),
        (Piece.GRAND_FINAL, 2),
        (Piece.FANFARE, 6),  # which gives way to the welcome
    ]:
        here.audio.set_music(piece)
        assert min(part.decibels for part in here.listen(seconds).slices(1)) > -55, piece


def test_with_no_music_the_speakers_are_kept_awake(room):
    assert [part.decibels for part in room(music_volume=0).listen(2).slices(0.5)[1:]] == [
        ONLY_HISS
    ] * 3


def test_the_fanfare_is_heard_with_the_music_off(room):
    here = room(music_volume=0)
    here.audio.set_music(Piece.FANFARE)
    level = here.listen(1.5).between(1, 1.5).decibels
    assert level > -21


def test_the_crowd_is_heard_unless_it_is_hushed_first(room):
    here = room(music_volume=0)
    here.audio.play("applause")
    here.audio.hush()
    assert here.listen(0.6).between(0.3, 0.6).decibels == ONLY_HISS
    here.audio.play("applause")
    assert here.listen(0.6).between(0.3, 0.6).decibels > -30


@pytest.mark.sweep
@pytest.mark.parametrize(("tension", "rests"), [(0, True), (2, False)])
def test_a_tune_rests_once_it_has_been_played_through_unless_the_game_is_tense(
    room, tension, rests
):
    here = room()
    here.audio.set_music(Piece.SECOND_TABLE, tension)
    quiet = [n for n, part in enumerate(here.listen(95).slices(1)) if part.decibels < -60]
    assert (15 <= len(quiet) <= 17 and quiet[0] >= 68) if rests else not quiet


def test_a_game_that_waits_is_not_silent_until_m_is_pressed(start, record):
    game = start(4)
    mix = record(game.app.context.audio)

    def listen(seconds):
        game.wait(0.6)
        mix.take()
        game.wait(seconds)
        return mix.take()

    assert min(part.decibels for part in listen(4).slices(1)) > -55
    game.key(pygame.K_m, text="m")
    game.roll()
    assert listen(2).decibels == SILENCE
    game.key(pygame.K_m, text="m")
    assert listen(1).decibels > -55


def test_the_pause_menu_has_only_hiss_and_the_settings_over_it_have_music(start, record):
    game = start(4, size=(320, 180))
    mix = record(game.app.context.audio)

    def level_after(route):
        game.app.navigation.go(route)
        game.wait(1.5)
        return mix.take().between(1, 1.5).decibels

    assert level_after(To.PAUSE) == ONLY_HISS
    assert level_after(To.GEAR) > -55
    assert level_after(To.BACK) == ONLY_HISS
