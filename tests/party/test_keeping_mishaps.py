"""Forgetting, merging and restoring happen wholly or not at all."""

import errno
import os
import shutil
import threading
import time
from itertools import count
from pathlib import Path

import pytest

from lcr_game.base.chore import finished
from lcr_game.base.mistake import Mistake
from lcr_game.party import keeping
from lcr_game.party.people.photos import Photo
from lcr_game.saving import backup, recaps
from lcr_game.saving.store import Store
from tests.party.hosts import enter, id_of, play_next
from tests.party.test_keeping import SOUND, computer, evening_of, wins
from tests.sweeps import swept

__all__ = ["computer"]


def saved(folder):
    paths = (path for path in folder.rglob("*.*") if path.name not in (recaps.FILE, "in-use.lock"))
    return {path.relative_to(folder): path.read_bytes() for path in paths}


def full(*_arguments):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture
def host(computer):
    host = computer()
    evening_of(host, "Ann", "Grandma")
    evening_of(host, "Ann", "Granma")
    host.party.likenesses.keep_photo(id_of(host, "Granma"), Photo(b"a face"))
    host.party.likenesses.keep_recording(id_of(host, "Granma"), SOUND)
    evening_of(host, "Ann", "Bo", ends=False)
    host.party.store.wait()
    return host


@pytest.fixture(params=["forget", "merge", "restore"])
def change(request, host, computer):
    if request.param == "restore":
        other = computer("other")
        evening_of(other, "Cy", "Di")
        file = finished(keeping.back_up(other.party))
        return lambda: finished(keeping.restore(host.party, file))
    ids = [id_of(host, name) for name in ("Granma", "Grandma")]
    if request.param == "merge":
        return lambda: finished(keeping.merge(host.party, *ids))
    return lambda: finished(keeping.forget(host.party, ids[0]))


def test_a_refusal_keeps_the_games_that_a_full_disk_could_not_take(
    host, change, computer, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        for _game in range(4):
            play_next(host)
            enter(host, "C")
        with pytest.raises(Mistake, match="must wait"):
            change()
        assert host.evening.wins.total() == 5
    host.party.store.close()
    again = computer()
    assert (
        again.evening.wins.total(),
        again.party.likenesses.recording_of(id_of(again, "Granma")),
    ) == (5, SOUND)


@pytest.mark.parametrize(("owner", "call"), [(os, "fsync"), (Path, "replace")])
def test_a_disk_that_fills_at_any_write_changes_nothing(host, change, monkeypatch, owner, call):
    real, before, book = getattr(owner, call), saved(host.party.store.folder), host.guests.everyone
    for failing in count():
        calls = count()

        def filling(*arguments, calls=calls, failing=failing):
            return (full if next(calls) == failing else real)(*arguments)

        with monkeypatch.context() as patch:
            patch.setattr(owner, call, filling)
            patch.setattr("lcr_game.saving.files.sync_folder", lambda folder: None)
            try:
                change()
                break
            except Mistake as refusal:
                assert "disk is full" in str(refusal)
        assert (saved(host.party.store.folder), host.guests.everyone) == (before, book)
    assert failing > 2
    assert saved(host.party.store.folder) != before


def test_a_file_that_another_program_holds_changes_nothing(host, change, computer, monkeypatch):
    real, before = Path.replace, saved(host.party.store.folder)

    def held(path, target):
        if path == host.party.store.folder / "guests.json":
            raise PermissionError(errno.EACCES, "Access is denied", str(path))
        return real(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", held)
        patch.setattr(time, "sleep", lambda seconds: None)
        with pytest.raises(Mistake, match=r"guests\.json” can't be used"):
            change()
    assert saved(host.party.store.folder) == before
    play_next(host)
    enter(host, "C")
    host.party.store.close()
    assert sum(wins(computer()).values()) == 4


def test_a_kill_at_any_write_leaves_all_or_nothing(host, change, tmp_path, monkeypatch):
    """A copy of the folder, taken between two calls, is what a kill there would leave."""
    folder, remains, one_at_a_time = host.party.store.folder, [], threading.Lock()

    def then_killed(call):
        def wrapper(*arguments, **options):
            with one_at_a_time:
                result = call(*arguments, **options)
                copy = tmp_path / f"killed-{len(remains)}"
                ignore = shutil.ignore_patterns("*.lock")
                remains.append(shutil.copytree(folder, copy, ignore=ignore))
                return result

        return wrapper

    before = saved(folder)
    with monkeypatch.context() as patch:
        for name in ("fsync", "replace", "unlink"):
            patch.setattr(os, name, then_killed(getattr(os, name)))
        change()
        host.party.store.wait()
    outcomes = [before, saved(folder)]
    for each in remains:
        Store(each).close()
    assert {outcomes.index(saved(each)) for each in remains} == {0, 1}


@pytest.mark.parametrize("heats", [None, 2])
def test_a_latecomer_is_not_merged_with_someone_in_the_same_unfinished_game(computer, heats):
    host = computer()
    host.party.preferences.change(heats=heats)
    host.guests.add_all(["Ann", "Bo", "Cy", "Di"], instead=True)
    host.start_game()
    late = host.guests.add("Annie").id
    host.party.enter_heat(late, 2) if heats else host.join(late)
    host.party.store.wait()
    before = saved(host.party.store.folder)
    with pytest.raises(Mistake, match="two people"):
        finished(keeping.merge(host.party, late, id_of(host, "Ann")))
    assert saved(host.party.store.folder) == before


@pytest.mark.parametrize("bits", swept([[0, 7], range(8)]))
def test_any_flipped_bit_in_a_backups_index_is_refused_or_harmless(computer, tmp_path, bits):
    host = computer()
    for _evening in range(3):
        evening_of(host, "Ann", "Bo")
    file = finished(keeping.back_up(host.party))
    data, whole, refused = file.read_bytes(), finished(backup.unpack(file)), 0
    assert len(whole.evenings) == 3
    index = int.from_bytes(data[-6:-2], "little")
    with file.open("r+b", buffering=0) as spoilt:
        for place in range(index, len(data)):
            for byte in (*(data[place] ^ 1 << bit for bit in bits), data[place]):
                spoilt.seek(place)
                spoilt.write(bytes([byte]))
                try:
                    assert finished(backup.unpack(file)) == whole, (place - index, byte)
                except Mistake:
                    refused += 1
    assert refused
