"""Saying, choosing and recording names. The microphone is a file, read by SDL's disk driver."""

import math
import random
import time
from array import array
from functools import cache

import pygame
import pytest

from lcr_game.base.mistake import Mistake
from lcr_game.party.people.recordings import MAX_SECONDS, RATE, Recording
from lcr_game.party.settings import Talk
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.routes import To
from lcr_game.ui.sound.audio import Audio
from lcr_game.ui.sound.trimming import LOUDNESS, trimmed_and_levelled
from lcr_game.words import speech
from tests.ui.lazy_frames import unwatched
from tests.ui.seen import on_screen

pytestmark = pytest.mark.speakers

UNKNOWN = "Sarrahq"
RECORDED = Recording(bytes(range(200)) * 40)


@cache
def white_noise(seconds):
    source = random.Random(1)
    return [source.gauss(0, 1) for _ in range(RATE * seconds)]


def room(*sounds, hiss=20, offset=0, seconds=MAX_SECONDS):
    """Each sound is a tone's start, length and height."""
    samples = [offset + each * hiss for each in white_noise(seconds)]
    for start, length, height in sounds:
        for at in range(round(start * RATE), round((start + length) * RATE)):
            samples[at] += height * math.sin(at * math.tau * 300 / RATE)
    return array("h", map(round, samples)).tobytes()


@pytest.mark.parametrize("height", [400, 4000, 30000])
def test_a_name_is_trimmed_of_silence_and_clicks_and_levelled(height):
    clicks = (0.05, 0.02, 20000), (2.9, 0.02, 20000)
    words = (1, 0.3, height), (1.5, 0.3, height)
    recording = trimmed_and_levelled(room(*clicks, *words, offset=900))
    samples = array("h", recording.samples)
    assert 0.8 <= recording.seconds < 1
    assert math.hypot(*samples) / len(samples) ** 0.5 == pytest.approx(LOUDNESS, rel=0.02)
    assert samples[0] == samples[-1] == 0


@pytest.mark.parametrize(
    "heard",
    [b"", room(hiss=0), room(hiss=2000), room(offset=5000), room((1, 0.02, 20000))],
    ids=["nothing", "silence", "hiss", "offset", "a click"],
)
def test_what_holds_no_name_is_refused(heard):
    with pytest.raises(Mistake, match="No name was heard"):
        trimmed_and_levelled(heard)


@pytest.fixture
def said(monkeypatch):
    """The files of each thing that the mixer began to say."""
    sayings, say = [], Audio.say

    def note(audio, parts, gap_seconds):
        say(audio, parts, gap_seconds)
        if audio.is_speaking:
            sayings.append(list(parts))

    monkeypatch.setattr(Audio, "say", note)
    return sayings


@pytest.fixture
def microphone(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "out.raw"))
    monkeypatch.setenv("SDL_DISKAUDIOFILEIN", str(tmp_path / "in.raw"))
    return tmp_path / "in.raw"


def files_of(name):
    assert speech.clips_of_name(name)
    return [speech.read(clip) for clip in speech.clips_of_name(name)]


def words_on(game):
    return " ".join(line.about[0] for line in on_screen(game, Role.TEXT))


def adding(game, name):
    game.app.context.audio.wait_until_ready()
    game.app.navigation.go(To.SET_UP)
    game.step()
    game.type(name + "\n")
    return game


def on_card(game, name=UNKNOWN):
    adding(game, name).press(name, "Name")
    return game


@unwatched()
def listen_until(game, condition):
    """The microphone runs on the real clock."""
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.02)
        game.step(0)
    raise AssertionError("Still listening")


def listen_to_the_end(game):
    """All but the last second has been heard already, so that only one is waited for."""
    microphone = game.app.context.microphone
    microphone._heard[:0] = room(seconds=MAX_SECONDS - 1)
    listen_until(game, lambda: not microphone.is_open)


def test_set_up_says_a_name_as_it_is_added(start, said):
    game = adding(start(), "sarah")
    assert said == [files_of("Sarah")]
    assert "unsaid" not in game.screen.controls.all


def test_with_the_announcer_off_set_up_says_nothing(start, said):
    game = adding(start(talk=Talk.OFF), UNKNOWN)
    assert not said
    assert "unsaid" not in game.screen.controls.all


def test_a_missing_name_is_left_out_until_another_is_chosen(start, said):
    game = on_card(start())
    figure = game.host.guests.seated[0].picture.capitalize()
    assert "leaves this name out" in words_on(game)
    game.press("Hear it", "Sarah")
    assert "says “Sarah”" in words_on(game)
    game.press(f"Call them {figure}")
    assert said == [files_of(name) for name in ("Sarah", figure)]
    game.press("Say no name")
    assert "leaves this name out" in words_on(game)


def test_the_name_is_heard_as_it_has_been_typed(start, said):
    game = on_card(start(), "Sarah")
    game.type("Grandma")
    game.press("Hear it")
    assert (game.names, said[-1]) == (["Grandma"], files_of("Grandma"))


def test_a_latecomer_is_greeted(start, said):
    game = start(3)
    game.app.context.audio.wait_until_ready()
    game.app.navigation.go(To.PEOPLE)
    game.step()
    game.type("Grandma\n")
    assert files_of("Grandma") in said


def test_a_latecomer_s_name_can_be_fixed_from_the_welcome(start):
    game = start(3)
    game.app.context.audio.wait_until_ready()
    game.press("menu", "People")
    game.type(f"{UNKNOWN}\n")
    game.press("unsaid", "Sarah", "Done", "Carry on")
    assert game.host.guests[game.state.players[-1]].said_as == "Sarah"


def test_a_recording_is_played_back_and_remembered(microphone, start, said):
    microphone.write_bytes(room((0.2, 0.6, 2000), seconds=5))
    game = on_card(start())
    guest_id, listening = game.id_of(UNKNOWN), game.app.context.microphone
    assert not listening.is_open
    game.press("Record")
    assert not game.app.context.audio.can_speak
    listen_to_the_end(game)
    recording = game.host.party.likenesses.recording_of(guest_id)
    assert 0.6 <= recording.seconds < 0.8
    assert said[-1] == [recording.as_wav()]
    voice = start().app.context.voice
    assert voice.seconds(voice.name_of(guest_id)) == recording.seconds


def test_other_names_are_heard_without_costing_the_recording(start, said):
    game = on_card(start())
    likenesses, guest = game.host.party.likenesses, game.host.guests.seated[0]
    likenesses.keep_recording(guest.id, RECORDED)
    game.press("Say no name", f"Call them {guest.picture.capitalize()}")
    game.press("Sarah")
    assert said == [files_of(name) for name in (guest.picture.capitalize(), "Sarah")]
    assert (likenesses.recording_of(guest.id), game.host.guests[guest.id]) == (RECORDED, guest)
    game.press("Replace the recording")
    assert (likenesses.recording_of(guest.id), said[-1]) == (None, files_of("Sarah"))
    game.press("Bring back the old recording", "Sarah", "Done")
    assert start().host.party.likenesses.recording_of(guest.id) == RECORDED


def test_a_second_recording_is_heard_before_it_replaces_the_first(microphone, start, said):
    microphone.write_bytes(room((0.2, 0.6, 2000), seconds=5))
    game = on_card(start())
    likenesses, guest_id = game.host.party.likenesses, game.id_of(UNKNOWN)
    likenesses.keep_recording(guest_id, RECORDED)
    game.press("Record")
    listen_to_the_end(game)
    assert likenesses.recording_of(guest_id) == RECORDED
    (tried,) = said[-1]
    game.press("Replace the recording")
    assert likenesses.recording_of(guest_id).as_wav() == tried != RECORDED.as_wav()


def test_silence_is_refused_and_leaving_closes_the_microphone(microphone, start):
    microphone.write_bytes(room())
    game = on_card(start())
    game.press("Record", "Stop")
    assert "No name was heard" in game.screen.complaint
    game.press("Record")
    game.key(pygame.K_ESCAPE)
    context = game.app.context
    assert (context.microphone.is_open, context.audio.can_speak) == (False, True)
    assert game.host.party.likenesses.recording_of(game.id_of(UNKNOWN)) is None


def test_the_game_can_be_closed_while_it_records(microphone, start):
    microphone.write_bytes(room())
    game = on_card(start())
    game.press("Record")
    listen_until(game, lambda: game.app.context.microphone.peak)
    start()
    assert not game.app.context.microphone.is_open


def test_a_microphone_that_will_not_open_is_explained(microphone, start):
    game = on_card(start())
    game.press("Record")
    assert "won't open" in game.screen.complaint


def test_with_no_microphone_recording_is_off(monkeypatch, start):
    monkeypatch.setattr("pygame._sdl2.audio.get_audio_device_names", lambda is_capture: [])
    game = on_card(start())
    assert any("plugged in" in label for label in game.labels)
    assert "Record" not in game.labels


def test_with_no_sound_device_recording_is_off(monkeypatch, start):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    game = on_card(start())
    game.press(next(label for label in game.labels if "no sound device" in label))
    assert "no sound device" in words_on(game)
    assert not {"Record", "Hear it"} & set(game.labels)
