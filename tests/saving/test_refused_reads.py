"""Antivirus can hold a file for a moment, or for as long as the game is open."""

import errno
import time
from contextlib import closing
from pathlib import Path

import pytest

from lcr_game.saving import journal
from lcr_game.saving.store import Store
from tests.party.evenings import asked, home, sit, win
from tests.party.hosts import hosting, seated

__all__ = ["home"]


@pytest.fixture(params=["settings.json", "guests.json", "evening"])
def held(request, home):
    """One file of an evening in which Ann owes Bo a dollar."""
    win(sit(home.open(), "Ann Bo", volume=3), "Bo")
    home.close()
    (evening,) = journal.evening_files(home.folder)
    return evening if request.param == "evening" else home.folder / request.param


def refuse(patch, held, times):
    """Returns a list of the refusals so far."""
    really_open, refusals = Path.open, []

    def open_unless_held(path, *arguments, **options):
        if path == held and len(refusals) < times:
            refusals.append(path)
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return really_open(path, *arguments, **options)

    patch.setattr(Path, "open", open_unless_held)
    patch.setattr(time, "sleep", lambda seconds: None)
    return refusals


def remembered(host):
    return (host.settings.volume, seated(host), asked(host.evening))


def test_a_read_that_is_refused_once_loses_nothing(held, home, monkeypatch):
    refusals = refuse(monkeypatch, held, times=1)
    host = home.open()
    assert (remembered(host), refusals) == ((3, ["Ann", "Bo"], [("Ann", "Bo", 100)]), [held])
    win(sit(host, "Bo Ann", volume=4), "Bo")
    assert not host.party.store.would_lose_anything()
    assert remembered(home.open()) == (4, ["Bo", "Ann"], [("Ann", "Bo", 200)])


def test_a_file_that_is_refused_for_good_is_left_alone_and_any_loss_is_owned_up_to(
    held, home, monkeypatch
):
    before = held.read_bytes()
    with monkeypatch.context() as patch, closing(Store(home.folder)) as store:
        refuse(patch, held, times=1000)
        win(sit(hosting(store, clock=home.clock), "Bo Ann", volume=4), "Ann")
        assert [f"{held.name} can't be opened" in notice for notice in store.notices] == [True]
        assert store.would_lose_anything() == (held.suffix == ".json")
    assert held.read_bytes() == before
    paths = journal.evening_files(home.folder)
    assert sum(len(journal.read(path).evening.won_games) for path in paths) == 2
