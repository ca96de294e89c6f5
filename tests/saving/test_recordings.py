import shutil
from array import array
from pathlib import Path

import pytest

from lcr_game.party.likenesses import NameTrial
from lcr_game.party.people.recordings import Recording
from lcr_game.saving import upgrades
from tests.party.hosts import id_of, restarted, started

SAMPLES = Path(__file__).parent / "recordings"
RAMP = Recording(array("h", range(-6000, 6000, 100)).tobytes())
BEEP = Recording(bytes(range(200)))


@pytest.fixture
def host(tmp_path):
    """Ann has both a sound-alike and a recording."""
    host = started(tmp_path, pictures=["fox", "owl", "bee", "cat"])
    host.party.likenesses.say_as(id_of(host, "Ann"), "Anna")
    host.party.likenesses.keep_recording(id_of(host, "Ann"), RAMP)
    host.party.store.wait()
    yield host
    host.party.store.close()


def ann_after_restart(host):
    again = restarted(host)
    ann = again.guests.seated[0]
    found = ann.said_as, again.party.likenesses.recording_of(ann.id), again.party.store.notices
    again.party.store.close()
    return found


def file_in(folder):
    (path,) = folder.glob("recordings/*")
    return path


@pytest.mark.parametrize("version", range(2, upgrades.FORMAT + 1))  # format 1 had none
def test_every_format_opens(host, tmp_path, version):
    shutil.copy(SAMPLES / f"format-{version}.json", file_in(tmp_path))
    assert ann_after_restart(host) == ("Anna", RAMP, [])


@pytest.mark.parametrize("name", ["Ann", "ANN", "Änn", "Ann Quill", "Aunt Ann", "Ann 2"])
def test_the_same_name_keeps_its_sound(host, name):
    host.party.likenesses.rename(id_of(host, "Ann"), name)
    assert ann_after_restart(host) == ("Anna", RAMP, [])


@pytest.mark.parametrize("name", ["Annie", "Ray", "7"])
def test_another_name_drops_the_sound_alike_but_not_the_recording(host, name):
    host.party.likenesses.rename(id_of(host, "Ann"), name)
    assert ann_after_restart(host) == ("", RAMP, [])


@pytest.mark.parametrize("way", ["Fox", "", BEEP], ids=["a name", "their own", "a recording"])
def test_a_trial_costs_nothing_until_it_is_kept_and_can_then_be_taken_back(host, tmp_path, way):
    likenesses, ann = host.party.likenesses, id_of(host, "Ann")
    trial, saved = NameTrial(likenesses, ann), file_in(tmp_path).read_bytes()
    trial.offer(way)
    host.party.store.wait()
    assert (host.guests[ann].said_as, file_in(tmp_path).read_bytes()) == ("Anna", saved)
    trial.keep()
    assert (likenesses.recording_of(ann) or host.guests[ann].said_as) == way
    likenesses.old_recordings.bring_back(ann)
    assert ann_after_restart(host)[1] == RAMP


def test_bringing_back_goes_through_every_recording_and_loses_none(host):
    likenesses, ann = host.party.likenesses, id_of(host, "Ann")
    third, heard = Recording(bytes(8)), []
    for recording in (BEEP, third, None):
        likenesses.keep_recording(ann, recording)
    for _click in range(6):
        likenesses.old_recordings.bring_back(ann)
        heard.append(likenesses.recording_of(ann))
    assert heard == [third, BEEP, RAMP] * 2


def test_whoever_goes_by_their_figure_follows_a_new_one(host):
    host.party.likenesses.say_as(id_of(host, "Ann"), "Fox")
    host.guests.set_picture(id_of(host, "Ann"), "cat")
    assert ann_after_restart(host) == ("Cat", None, [])


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "",
        lambda text: "[]",
        lambda text: text[:200],
        lambda text: text[:200] + "AAAA" + text[204:],
        lambda text: '{"format": 1, "crc32": 0, "samples": ""}',
    ],
)
def test_a_damaged_one_is_passed_over_silently(host, tmp_path, damage):
    path = file_in(tmp_path)
    path.write_text(damage(path.read_text()))
    assert ann_after_restart(host) == ("Anna", None, [])


def test_a_newer_one_is_left_alone(host, tmp_path):
    file_in(tmp_path).write_text('{"format": 99}')
    again = restarted(host)
    again.party.likenesses.keep_recording(id_of(again, "Ann"), RAMP)
    again.party.store.close()
    assert (file_in(tmp_path).read_text(), len(again.party.store.notices)) == ('{"format": 99}', 1)


def test_with_no_folder_it_lasts_until_the_game_closes():
    host = started()
    host.party.likenesses.keep_recording(id_of(host, "Ann"), RAMP)
    assert host.party.likenesses.recording_of(id_of(host, "Ann")) == RAMP
