from dataclasses import replace

import pytest

from lcr_game.base import chore
from lcr_game.base.mistake import Mistake
from lcr_game.engine import GameError, Rules
from lcr_game.party.audience import Audience
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.scores import fairness, ledger
from lcr_game.words import results, score_sheet
from tests.party.hosts import all_time_wins, enter, finish, id_of, play_next, restarted, started

CY_WINS = "CCC CCC"
QUARTER = parse_money("0.25")


def nets(host):
    return {row.guest.name: (row.wins, row.net) for row in ledger.standings(host.evening)}


def test_the_winner_goes_last_in_a_rematch():
    host = started()
    enter(host, "... CCC CCC")
    assert not play_next(host)
    assert host.game.state.roller == id_of(host, "Bo")


def test_the_first_roller_is_drawn_if_the_winner_has_gone():
    host = started()
    enter(host, CY_WINS)
    host.guests.remove(id_of(host, "Cy"), id_of(host, "Bo"))
    with pytest.raises(Mistake, match="at least 2"):
        play_next(host)
    host.guests.add("Di")
    assert play_next(host)


def test_stakes_count_won_games_only():
    host = started(stakes=QUARTER)
    enter(host, "LLL")
    host.start_game(id_of(host, "Ann"))
    enter(host, CY_WINS)
    assert nets(host) == {"Cy": (1, 150), "Ann": (0, -75), "Bo": (0, -75)}


def test_in_an_evening_from_before_stars_those_with_as_many_wins_share_the_title():
    host = started(players=4)
    for first in ("Ann", "Bo"):
        host.start_game(id_of(host, first))
        enter(host, "CCC CCC CCC")
    for played in host.evening.games:
        played.start = replace(played.start, gives_stars=False)
    table = ledger.standings(host.evening)
    assert {row.guest.name: row.rank for row in table} == {"Ann": 1, "Di": 1, "Bo": 3, "Cy": 3}
    assert {row.guest.name for row in table if row.is_champion} == {"Ann", "Di"}


def test_a_carry_over_is_paid_for_and_so_is_a_leavers_stake():
    host = started(players=4, rules=Rules(final_roll=True), stakes=Stakes(StakeKind.TREATS))
    host.leave(id_of(host, "Di"))
    enter(host, "CCC CCC CCC CCC CCC ...")
    assert nets(host) == {"Cy": (1, 15), "Ann": (0, -6), "Bo": (0, -6), "Di": (0, -3)}


def test_the_currency_is_fixed_for_the_evening():
    host = started(stakes=parse_money("€1"))
    enter(host, CY_WINS)
    host.party.preferences.change(stakes=parse_money("$2"))
    host.start_game()
    assert (host.played.start.stakes.sign, host.played.start.stakes.cents) == ("€", 200)
    host.party.preferences.change(stakes=Stakes(StakeKind.TREATS))
    with pytest.raises(Mistake, match="played for money"):
        host.start_game()


def test_scores_follow_the_person(tmp_path):
    host = started(tmp_path)
    enter(host, CY_WINS)
    cy = id_of(host, "Cy")
    host.party.likenesses.rename(cy, "Cyrus")
    host.guests.move(cy, 0)
    host.guests.remove(cy)
    assert host.guests.add("cyrus").id == cy
    assert nets(host)["cyrus"] == (1, 0)
    host.party.end_evening()
    host.guests.add_all(["Cyrus", "Ann", "Bo"], instead=True)
    host.start_game(host.guests.seats[0])
    enter(host, "... CCC CCC")
    assert all_time_wins(host)[cy] == 2
    host = restarted(host)
    assert (host.evening.wins[cy], all_time_wins(host)[cy]) == (1, 2)
    host.party.store.close()


def test_undo_takes_back_a_win_with_its_scores(tmp_path):
    host = started(tmp_path, stakes=QUARTER)
    enter(host, CY_WINS)
    host.undo()
    host = restarted(host)
    assert host.evening.under_way
    assert set(nets(host).values()) == {(0, 0)}
    host.party.store.close()


def test_undo_takes_back_a_turn_with_its_choices_and_no_more():
    host = started(rules=Rules(wild=True))
    enter(host, "L..")
    before = host.game.state
    enter(host, "WW. Ann Cy")
    host.undo()
    assert host.game.state == before


def test_undo_never_buys_a_new_roll_even_after_a_restart(tmp_path):
    host = started(tmp_path, seed=None)
    rolled = [host.play(), host.play()]
    host.undo()
    host.undo()
    host = restarted(host)
    assert [host.play(), host.play()] == rolled
    host.party.store.close()


def test_undo_stops_at_a_change_of_seats_and_at_a_new_game():
    host = started()
    assert not Audience(host).knows.can_undo
    host.play()
    host.join(host.party.arrive("Di", id_of(host, "Bo")).id)
    with pytest.raises(Mistake):
        host.undo()
    assert [host.guests[p].name for p in host.game.state.players] == ["Ann", "Bo", "Di", "Cy"]


def test_showing_a_turn_again_changes_nothing():
    host = started()
    move = host.play()
    assert (host.last_turn(), len(host.evening.games[-1].moves)) == (move, 1)


def test_a_refused_move_is_not_recorded():
    host = started(rules=Rules(wild=True))
    enter(host, "W..")
    with pytest.raises(GameError):
        host.take(id_of(host, "Ann"))
    assert len(host.evening.games[-1].moves) == 1


def test_a_formula_stays_text_in_the_csv():
    host = started(stakes=QUARTER)
    enter(host, CY_WINS)
    host.party.likenesses.rename(id_of(host, "Ann"), "=SUM(A1)")
    assert score_sheet.as_csv(host.evening).splitlines() == [
        "Name,Wins,Balance ($),Pays,Stars,Champion",
        "Cy,1,1.50,,3,Champion",
        "Bo,0,-0.75,$0.75 to Cy,2,",
        "'=SUM(A1),0,-0.75,$0.75 to Cy,0,",
    ]


def test_the_fairness_verdict_is_honest():
    host = started()
    assert results.verdict(chore.finished(fairness.tally(host.evening)))[0] == "Too early to tell"
    enter(host, "... " * 12)
    tally = chore.finished(fairness.tally(host.evening))
    assert (tally.dice, results.verdict(tally)[0]) == (36, "Tonight is unusual")
    assert tally.by_player[id_of(host, "Bo")] == {".": 12}


@pytest.mark.sweep
@pytest.mark.parametrize("rules", [Rules(), Rules(wild=True)])
def test_fair_dice_give_evenly_spread_verdicts(rules):
    chances = []
    for seed in range(150):
        host = started(players=5, rules=rules, seed=seed)
        finish(host)
        chances.append(chore.finished(fairness.tally(host.evening)).chance)
    assert 0.38 < sum(chance < 0.5 for chance in chances) / 150 < 0.62
    assert sum(chance < fairness.UNUSUAL for chance in chances) <= 5
