"""Files that vanish, disks that fill, and antivirus."""

import errno
import os
import shutil
from pathlib import Path

import pytest

from lcr_game.saving import journal
from tests.party.hosts import finish, play_next, restarted, started


def full(_):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize("resumed", [False, True])
@pytest.mark.parametrize("lost", ["", "evenings", "the file"])
def test_what_is_deleted_in_mid_game_is_written_out_afresh(tmp_path, lost, resumed):
    folder = tmp_path / "data"
    host = started(folder)
    host.party.preferences.change(volume=2)
    finish(host)
    play_next(host)
    host = restarted(host) if resumed else host
    host.party.store.wait()
    if lost == "the file":
        journal.evening_files(folder)[0].unlink()
    else:
        shutil.rmtree(folder / lost, ignore_errors=True)  # Windows spares the lock, which is open
    assert not journal.evening_files(folder)
    host.play()
    again = restarted(host)
    assert host.party.store.notices == again.party.store.notices == []
    assert (again.game.state, again.evening.wins) == (host.game.state, host.evening.wins)
    assert (again.settings.volume, again.guests.seated) == (2, host.guests.seated)
    again.party.store.close()


def test_each_outage_is_told_once(tmp_path, monkeypatch):
    host = started(tmp_path, 8)
    for outages in (1, 2):
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            for _ in range(3):
                host.play()
                host.party.store.wait()
        assert not host.party.store.would_lose_anything()
        assert len(host.party.store.notices) == outages
    host.party.store.close()


@pytest.mark.parametrize("call", ["replace", "open"])
def test_a_file_that_is_held_for_a_moment_is_no_outage(tmp_path, monkeypatch, call):
    refusals, real = [PermissionError(errno.EACCES, "Access is denied")] * 2, getattr(Path, call)

    def held(*arguments, **options):
        if refusals:
            raise refusals.pop()
        return real(*arguments, **options)

    host = started(tmp_path)
    host.party.store.wait()
    monkeypatch.setattr(Path, call, held)
    host.play()
    host.party.preferences.change(volume=2)
    host.party.store.wait()
    assert (refusals, host.party.store.notices) == ([], [])
    host.party.store.close()
