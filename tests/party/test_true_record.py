"""The right date, champion, prizes and records, however the evening was ended."""

import json
from dataclasses import replace
from datetime import date, datetime

import pytest

from lcr_game.base.chore import finished
from lcr_game.engine import Rules
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.scores import feats, ledger
from lcr_game.saving import recaps
from lcr_game.saving.store import Store
from lcr_game.ui.screens.family import occasion
from tests.party.hosts import (
    Clock,
    all_time_wins,
    enter,
    finish,
    hosting,
    id_of,
    play_next,
    restarted,
    seat_again,
    seated,
    started,
)
from tests.party.test_awards import sheets_of
from tests.tables import FAMILY, NAMES

ONE_CHIP = Rules(starting_chips=1)
PRIZES = Stakes(StakeKind.PRIZES, prizes=("A ham", "Socks", ""))


def on(*day):
    return lambda: datetime(*day, 20).timestamp()


def ended_on_new_years_day(folder):
    host = started(folder, clock=on(2025, 12, 25))
    finish(host)
    host = restarted(host, clock=on(2026, 1, 1))
    assert host.party.last_evening.ended
    return host


def test_an_evening_is_of_the_day_of_its_first_game(tmp_path):
    host = ended_on_new_years_day(tmp_path)
    for reading in (host, restarted(host)):
        all_time_wins(reading)
        assert (
            reading.party.last_evening.day
            == reading.party.past.evenings[0].day
            == date(2025, 12, 25)
        )
    reading.party.store.close()


def test_a_wrong_date_that_version_1_1_cached_comes_right(tmp_path):
    host = restarted(ended_on_new_years_day(tmp_path))
    all_time_wins(host)
    host.party.store.close()
    cached = json.loads((tmp_path / recaps.FILE).read_text().splitlines()[1])
    cached["recap"]["at"] = int(on(2026, 1, 1)())
    (tmp_path / recaps.FILE).write_text(f'{{"format": 2}}\n{json.dumps(cached)}\n')
    host = restarted(host)
    all_time_wins(host)
    host.party.store.close()
    assert host.party.past.evenings[0].day == date(2025, 12, 25)


@pytest.mark.parametrize("today", [date(2025, 12, 27), date(2025, 12, 31), date(2026, 12, 25)])
@pytest.mark.parametrize(("afterwards", "champion"), [(2, "Flo"), (6, "Ann")])
def test_the_biggest_evening_has_the_champion(today, afterwards, champion):
    host = hosting(Store(None), flags={"rules": ONE_CHIP}, clock=(clock := Clock()))
    for day, names in ((25, NAMES), (26, NAMES[:afterwards][::-1])):
        clock.now = on(2025, 12, day)()
        host.guests.add_all(names, instead=True)
        host.start_game(host.guests.seats[0])
        enter(host, "C " * (len(names) - 1))
        host.party.end_evening()
    all_time_wins(host)
    history = host.party.whose_table.history
    assert occasion.defending_champions(history, today) == {id_of(host, champion)}


def test_what_was_chosen_for_one_evening_ends_with_it(tmp_path):
    host = hosting(Store(tmp_path))
    host.guests.add_all(NAMES, instead=True)
    host.party.preferences.change(real_dice=True, stakes=PRIZES, large_print=True)
    host.start_game()
    host.party.end_evening()
    host = restarted(host)
    assert (host.settings.real_dice, host.settings.large_print) == (False, True)
    assert host.settings.stakes == Stakes()
    seat_again(host)
    host.party.store.close()
    assert host.settings.stakes.prizes == ("", "", "")


def test_those_who_went_home_early_have_their_seats_next_time(tmp_path):
    host = started(tmp_path, players=6)
    host.leave(id_of(host, "Ann"))
    finish(host)
    host.party.unseat(id_of(host, "Di"))
    host = restarted(host)
    host.party.end_evening()
    host = restarted(host)
    seat_again(host)
    host.party.store.close()
    assert seated(host) == NAMES


def test_they_do_not_join_another_party():
    host = started()
    host.party.end_evening()
    host.guests.add_all(FAMILY[:2], instead=True)
    host.start_game()
    host.party.end_evening()
    seat_again(host)
    assert seated(host) == FAMILY[:2]


def after_heats(seed):
    host = hosting(Store(None), seed=seed, flags={"heats": 3, "stakes": PRIZES})
    host.guests.add_all(FAMILY, instead=True)
    host.start_game()
    while host.evening.is_unfinished:
        host.play() if host.evening.under_way else play_next(host)
    return host


@pytest.mark.parametrize("seed", range(3))
def test_prizes_reach_the_podium_and_the_export(seed):
    host = after_heats(seed)
    placed, evening = host.played.places[:3], host.evening
    named = ["A ham", "Socks", "Third prize"]
    podium = ledger.podium(evening)
    assert [(row.guest.id, row.rank) for row in podium] == list(zip(placed, (1, 2, 3), strict=True))
    sheet = sheets_of(evening).active
    prizes = {name: prize for name, _wins, prize, *_honours in sheet.values}
    assert [prizes[host.guests[who].name] for who in placed] == named


@pytest.mark.parametrize("seed", range(3))
def test_records_count_heats_and_no_award_beats_them(seed):
    host = after_heats(seed)
    games = host.evening.games
    waits = finished(feats.of_games(games))["wait"]
    host.party.end_evening()
    all_time_wins(host)
    records = host.party.whose_table.history.records
    length, comeback = (records[kind][0] for kind in ("length", "comeback"))
    assert length.score == max(len(game.moves) for game in games) > len(games[-1].moves)
    assert comeback.score == max(waits.values()) == waits[comeback.holder]


@pytest.mark.parametrize(("sign", "shown"), [("$", "#,##0.00"), ("¥", "#,##0")])
def test_the_workbook_has_names_as_text_and_money_as_numbers(sign, shown):
    host = started(stakes=replace(parse_money("2"), sign=sign))
    names = ["=1+1", "#N/A", "007"]
    for guest_id, name in zip(host.guests.seats, names, strict=True):
        host.party.likenesses.rename(guest_id, name)
    enter(host, "CCC CCC")
    sheet = sheets_of(host.evening).active
    assert {(cell.value, cell.data_type) for cell in sheet["A"][1:]} == {(n, "s") for n in names}
    assert [(cell.value, cell.number_format) for cell in sheet["C"][1:]] == [
        (amount, shown) for amount in (12, -6, -6)
    ]
