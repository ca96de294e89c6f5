"""An evening's name is kept, travels with backups, and is only ever text."""

import io
from datetime import date

import openpyxl
import pytest

from lcr_game.base import region
from lcr_game.base.chore import finished
from lcr_game.party import keeping
from lcr_game.party.games.records import Named
from lcr_game.party.storage import Restored
from lcr_game.words import score_sheet
from tests.party.evenings import home, sit, win
from tests.party.hosts import all_time_wins, finish, started
from tests.party.test_restored_payments import away, latest, pair
from tests.party.test_restoring import send

__all__ = ["away", "home", "pair"]


def name(host, typed):
    keeping.name_evening(host.party, latest(host), typed)


@pytest.mark.parametrize("has_ended", [False, True])
def test_a_name_comes_with_a_backup_of_an_evening_that_is_here_already(pair, has_ended):
    a, b = pair
    if has_ended:
        a.party.end_evening()
        send(a, b)
    name(a, "  Grandma's\t90th ")
    assert send(a, b) == Restored(carried_on=1)
    assert latest(b).name == "Grandma's 90th"
    assert send(a, b) == send(b, a) == Restored()


@pytest.mark.parametrize("here", ["Boxing Day", ""])
def test_a_restore_never_changes_a_name_that_was_given_or_removed_here(pair, here):
    a, b = pair
    name(a, "Christmas")
    send(a, b)
    name(b, here)
    win(a, "Ann")
    assert send(a, b).games == 1
    assert latest(b).name == here


def test_a_past_evening_s_name_reaches_its_recap_on_another_computer(home, away):
    a, b = sit(home.open(), "Ann Bo"), away.open()
    win(a, "Bo")
    a.party.end_evening()
    all_time_wins(a)
    name(a, "Ferien 🎲")
    send(a, b)
    for host in (a, b):
        all_time_wins(host)
        assert [recap.name for recap in host.party.past.evenings] == ["Ferien 🎲"]
        assert finished(host.party.store.load_past_evening(1)).name == "Ferien 🎲"


def test_a_name_is_only_text_in_the_name_of_a_file():
    with region.following("pt_BR"):
        written = keeping.file_name(date(2026, 12, 25), '../a\\b: "CON"?')
    assert written == "Left Right Center - ..-a-b- -CON-- - 25-12-2026"


def test_even_a_name_from_an_edited_file_is_only_text_in_the_workbook():
    host = started()
    finish(host)
    host.party.record(Named("=1+1\x07" + "x" * 500))
    book = openpyxl.load_workbook(io.BytesIO(score_sheet.as_workbook(host.evening, [])))
    cell = book["Evening"]["B2"]
    assert (cell.value, cell.data_type) == ("=1+1" + "x" * 35, "s")
