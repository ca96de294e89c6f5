"""A toy history of three formats, each with its own names for a key in every kind of file."""

import errno
import json
import os
import re
import shutil
import threading
from contextlib import closing
from pathlib import Path

import pytest

from lcr_game.cli import main
from lcr_game.party.host import Host
from lcr_game.party.scores import ledger
from lcr_game.saving import files, journal, upgrades
from lcr_game.saving.store import Store
from lcr_game.saving.upgrades import FileKind
from tests.party.hosts import Clock, all_time_wins, continuing

SAMPLE = Path(__file__).parent / "saves" / "format-1"
KEYS = {  # in formats 1, 2 and 3
    FileKind.SETTINGS: ("noise", "loudness", "volume"),
    FileKind.GUESTS: ("stools", "chairs", "seats"),
    FileKind.RECORD: ("when", "time", "at"),
}


def renaming(old, new):
    """Fails on anything but the format before, so a step can't be skipped or taken twice."""
    return lambda data: {new: data.pop(old), **data}


def saves_in(folder):
    return [folder / "settings.json", folder / "guests.json", *journal.evening_files(folder)]


def formats_in(folder):
    return [int(re.search(rb'"format": (\d+)', path.read_bytes())[1]) for path in saves_in(folder)]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def remembered(folder, then=lambda host: None):
    with closing(Store(folder)) as store:
        host = continuing(store, seed=1, clock=Clock())
        then(host)
        host.party.store.wait()
        return {
            "notices": host.party.store.notices,
            "settings": host.settings,
            "guests": (host.guests.everyone, host.guests.seats),
            "game": host.game.state,
            "scores": (ledger.standings(host.evening), all_time_wins(host)),
        }


@pytest.fixture
def expected(tmp_path):
    return remembered(shutil.copytree(SAMPLE, tmp_path / "today"))


@pytest.fixture(params=[1, 2])
def old(request, expected, tmp_path, monkeypatch):
    """The sample as toy format 1 or 2 had it, before a game whose format is 3."""
    steps = {n: {kind: renaming(*keys[n - 2 : n]) for kind, keys in KEYS.items()} for n in (2, 3)}
    monkeypatch.setattr(upgrades, "FORMAT", 3)
    monkeypatch.setattr(upgrades, "STEPS", steps)
    folder = shutil.copytree(SAMPLE, tmp_path / "old")
    for path in saves_in(folder):
        text = re.sub(r'"format": \d+', f'"format": {request.param}', path.read_text("utf-8"))
        for keys in KEYS.values():
            text = text.replace(f'"{keys[-1]}":', f'"{keys[request.param - 1]}":')
        path.write_text(text, "utf-8")
    return folder


def test_old_files_open_whole_and_are_upgraded_once(old, expected):
    version, before = formats_in(old)[0], contents(old)
    assert remembered(old) == remembered(old) == expected
    assert formats_in(old) == [3, 3, version, 3]  # an ended evening is never written again
    copies = contents(old / "backups" / f"format-{version}")
    assert sorted(copies.values()) == sorted(
        data for path, data in before.items() if path.read_bytes() != data
    )


def test_an_unfinished_evening_is_upgraded_before_it_is_added_to(old, expected):
    played_on = remembered(old, then=Host.play)
    assert remembered(old) == played_on != expected
    header, *records = map(json.loads, saves_in(old)[-1].read_bytes().splitlines())
    assert header == {"format": 3}
    assert all("at" in record for record in records)


@pytest.mark.sweep
def test_a_kill_at_any_write_loses_nothing(old, expected, tmp_path, monkeypatch):
    """A copy of the folder, taken between two calls, is what a kill there would leave."""
    remains, one_at_a_time = [], threading.Lock()

    def then_killed(call):
        def wrapper(*arguments, **options):
            with one_at_a_time:
                result = call(*arguments, **options)
                copy = tmp_path / f"killed-{len(remains)}"
                remains.append(shutil.copytree(old, copy, ignore=shutil.ignore_patterns("*.lock")))
                return result

        return wrapper

    with monkeypatch.context() as patch:
        for owner, name in [(Path, "open"), (os, "fsync"), (Path, "replace")]:
            patch.setattr(owner, name, then_killed(getattr(owner, name)))
        remembered(old)
    assert {formats_in(folder).count(3) for folder in remains} == {0, 1, 2, 3}
    for folder in remains:
        for draft in folder.rglob("*.tmp"):
            os.truncate(draft, draft.stat().st_size // 2)
        assert remembered(folder) == expected
        assert formats_in(folder).count(3) == 3


def test_a_full_disk_never_mixes_formats(old, monkeypatch):
    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    def play_and_make_room(host):
        host.play()
        host.party.store.wait()
        assert {path: path.read_bytes() for path in before} == before
        monkeypatch.setattr(files, "replace", replace)

    before, replace = contents(old), files.replace
    monkeypatch.setattr(files, "replace", full)
    played_on = remembered(old, then=play_and_make_room)
    assert ["disk is full" in notice for notice in played_on["notices"]] == [True]
    assert remembered(old) == {**played_on, "notices": []}


def test_an_old_evening_that_lost_its_header_keeps_its_games(old, expected):
    path = saves_in(old)[-1]
    path.write_bytes(path.read_bytes().partition(b"\n")[2])
    found = remembered(old)
    assert len(found["notices"]) == 1
    assert {**found, "notices": []} == expected


def test_history_reads_an_old_evening_without_writing(old, capsys):
    before = contents(old)
    assert main(["history", "--json", "--data-dir", str(old)]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["standings"][0]["net"] == 300
    assert (printed.err, contents(old)) == ("", before)


@pytest.mark.parametrize(
    ("stored", "nearest"),
    [
        ({"volume": 7, "effects_volume": 3}, {"volume": 7, "voice_volume": 10, "music_volume": 7}),
        (
            {"volume": 8, "effects_volume": 5, "voice_volume": 4, "music_volume": 0},
            {"volume": 4, "voice_volume": 8, "music_volume": 0},
        ),
        ({"effects_volume": 0, "voice_volume": 0, "music_volume": 0}, {"volume": 0}),
        (
            {"autoplay": True, "last_few_roll": True, "speed": "instant"},
            {"autoplay": False, "speed": "fast"},
        ),
    ],
)
def test_a_setting_that_has_gone_becomes_its_nearest_choice(tmp_path, stored, nearest):
    (tmp_path / "settings.json").write_text(json.dumps({"format": 3, **stored}))
    with closing(Store(tmp_path)) as store:
        settings = store.load_settings()
        assert not store.notices
    assert {name: getattr(settings, name) for name in nearest} == nearest
