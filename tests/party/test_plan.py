"""The evening's plan: how it is chosen, kept and changed, and how it ends."""

import json
import random
import shutil
from collections import Counter
from pathlib import Path

import pytest

from lcr_game.base.chore import finished
from lcr_game.base.mistake import Mistake
from lcr_game.cli import main
from lcr_game.engine import Rules
from lcr_game.party.games.records import Planned
from lcr_game.party.plan import Progress
from lcr_game.party.programme import Round
from lcr_game.party.scores import ledger, stars
from lcr_game.party.settings import Picking
from lcr_game.saving import journal
from lcr_game.saving.store import Store
from tests.party.evenings import DOLLAR, ONE_CHIP, asked, home, sit, win
from tests.party.hosts import HOUR, enter, finish, hosting, id_of, play_next, seated

__all__ = ["home"]

FIVE = "Ann Bo Cy Di Ed"
OF_VERSION_1_2 = Path(__file__).parent.parent / "saving" / "saves" / "grand-finals-of-1.2.0"


def table(names=FIVE, winners="", **choices):
    host = sit(hosting(Store(None), seed=1), names, **choices)
    for name in winners.split():
        win(host, name)
    return host


def podium(evening):
    return [(row.guest.name, row.stars, row.wins, row.net) for row in ledger.podium(evening)]


@pytest.mark.parametrize(
    ("guests", "choices", "progress"),
    [
        (2, {}, Progress(1, 5, 5, False, False, wins_needed=3)),
        (3, {}, Progress(1, 5, 5, False, True)),
        (4, {}, Progress(1, 3, 3, False, True)),
        (14, {}, Progress(1, 3, 3, False, True)),
        (15, {}, Progress(1, 1, 1, False, False)),
        (8, {"heats": 2}, Progress(1, 1, 1, False, False)),
        (8, {"heats": 2, "finish_minutes": 20}, Progress(1, 1, 1, False, False)),
        (26, {"finish_minutes": 20}, Progress(1, None, None, False, True)),
        (2, {"finish_minutes": 20}, Progress(1, None, None, False, False)),
    ],
)
def test_the_usual_plan(guests, choices, progress):
    host = hosting(Store(None), flags=choices)
    host.guests.add_ready_made(guests)
    assert host.programme.progress == progress
    host.start_game()
    assert host.programme.progress == progress


def test_the_plan_outlasts_leavers_a_restart_and_a_night(home):
    win(host := sit(home.open(), "Ann Bo Cy Di"), "Ann")
    host.party.unseat(id_of(host, "Di"))
    host = home.open(after=7 * HOUR)
    host.party.continue_evening()
    assert host.programme.progress == Progress(2, 3, 2, False, True)


def test_a_plan_to_a_time_becomes_the_usual_one_once_the_limit_has_gone(home):
    win(sit(home.open(), FIVE, finish_minutes=20), "Ann")
    host = home.open(after=7 * HOUR)
    host.party.continue_evening()
    win(host, "Bo")
    assert host.programme.progress == Progress(3, 3, 1, True, True)


def test_the_last_game_is_a_final_for_everyone_with_no_picks_and_no_joining():
    host = table(winners="Ann Ann", picks=Picking.ON)
    final = host.programme.next_up()
    assert (final.round, final.players) == (Round.GRAND_FINAL, host.guests.seats)
    assert (final.rules, final.stakes, final.first) == (ONE_CHIP, DOLLAR, id_of(host, "Bo"))
    host.start(final)
    enter(host, "C")
    assert host.backer_to_ask() is None
    with pytest.raises(Mistake, match="Nobody can join"):
        host.join(host.party.arrive("Flo", "").id)
    win(host, "Ed")
    assert host.programme.progress == Progress(3, 3, 0, True, True, is_over=True)
    assert (host.programme.next_up(), host.programme.grand_final()) == (None, None)
    with pytest.raises(Mistake, match="finished"):
        host.start_game()
    host.undo()
    assert host.programme.progress == Progress(3, 3, 1, True, True)


def test_the_final_gives_double_stars_and_its_winner_need_not_be_champion():
    host = table()
    for first in ("Ann", "Ann", "Di"):
        host.start_game(id_of(host, first))
        enter(host, "C C C C")
    assert podium(host.evening) == [("Cy", 8, 1, 200), ("Ed", 6, 2, 700), ("Bo", 4, 0, -300)]
    host.undo()
    enter(host, ". C")
    assert podium(host.evening)[:2] == [("Ed", 6, 2, 700), ("Bo", 6, 1, 200)]
    assert [row.guest.name for row in ledger.standings(host.evening) if row.is_champion] == ["Ed"]


def test_a_game_can_be_added_before_the_final_or_the_final_played_early():
    host = table(winners="Ann Bo")
    host.programme.plan_for(4)
    assert host.programme.next_up().round == Round.GAME
    host.start(host.programme.grand_final())
    assert host.programme.progress == Progress(3, 3, 1, True, True)


def test_a_plan_of_one_has_no_final_however_many_follow():
    host = table(" ".join(f"G{n}" for n in range(15)), "G0")
    assert host.programme.progress == Progress(1, 1, 0, False, False)
    for number in (2, 3, 4):
        play_next(host)
        assert host.programme.progress == Progress(number, number, 1, False, False)
        win(host, "G1")
    assert (host.programme.grand_final(), host.programme.progress.is_over) == (None, False)


@pytest.mark.parametrize("winners", ["Ann Ann Ann", "Ann Bo Bo Ann Ann"])
def test_two_play_until_one_has_three_and_take_turns_to_go_first(winners):
    host = table("Ann Bo")
    host.start_game(id_of(host, "Bo"))
    for name in winners.split():
        assert not host.programme.progress.is_over
        host.evening.under_way or play_next(host)
        win(host, name)
    firsts = [host.guests[game.start.first].name for game in host.evening.games]
    assert firsts == ["Bo", "Ann", "Bo", "Ann", "Bo"][: len(firsts)]
    assert (host.programme.progress.is_over, podium(host.evening)[0][0]) == (True, "Ann")
    assert not any(game.start.is_grand_final for game in host.evening.games)


def test_a_third_turns_a_match_into_an_ordinary_plan():
    host = table("Ann Bo", "Ann Ann")
    host.party.arrive("Cy", "")
    win(host, "Ann")
    assert host.programme.progress == Progress(4, 5, 2, False, True)


def test_two_who_are_left_play_the_plan_out_with_no_final():
    host = table("Ann Bo Cy Di", "Ann Ann")
    host.guests.remove(*host.guests.seats[:2])
    assert host.programme.progress == Progress(3, 3, 1, False, False)
    win(host, "Cy")
    assert (host.programme.progress.is_over, podium(host.evening)[0][0]) == (True, "Ann")


@pytest.mark.parametrize(("names", "count"), [("Ann Bo Cy Di", 1), (FIVE, 3), (f"{FIVE} F G H", 3)])
def test_thrones_are_for_those_with_a_star(names, count):
    host = table(names, "Ann")
    best = host.played.places
    assert ledger.thrones(host.evening, host.guests.seats) == best[:count]
    assert ledger.thrones(host.evening, [*best[2:], "a", "b", "c"]) == best[2:3]


def test_play_again_is_a_new_evening_at_the_same_table(home):
    host = sit(home.open(), FIVE, real_dice=True)
    for name in ("Ann", "Bo", "Cy"):
        win(host, name)
    host.party.arrive("Flo", "")
    due = asked(host.evening)
    host.party.play_again()
    assert asked(host.party.last_evening) == due != []
    host.start_game()
    host = home.open()
    assert (seated(host), host.evening.number) == ([*FIVE.split(), "Flo"], 2)
    assert (host.played.start.stakes, host.settings.real_dice) == (DOLLAR, True)
    assert host.programme.progress == Progress(1, 3, 3, False, True)


def test_a_damaged_plan_gives_way_to_the_usual_one(home):
    win(sit(home.open(), FIVE), "Ann")
    home.close()
    (path,) = journal.evening_files(home.folder)
    found = journal.parsing(path.read_text("utf-8").replace('"games": 3', '"games": 0'))
    assert finished(found).evening.plan is None


AS_VERSION_1_2_HAD_IT = [("Cy", 2, 0, -200), ("Ed", 6, 2, 800), ("Di", 4, 0, -200)]


def test_an_evening_of_version_1_2_keeps_its_champion(capsys):
    first, _second = journal.evening_files(OF_VERSION_1_2)
    assert podium(journal.read(first).evening) == AS_VERSION_1_2_HAD_IT
    assert main(["history", "--list", "--json", "--data-dir", str(OF_VERSION_1_2)]) == 0
    assert [row["champions"] for row in json.loads(capsys.readouterr().out)] == [["Cy"], ["Ed"]]


def test_a_final_that_version_1_2_began_is_finished_as_it_began(home):
    shutil.copytree(OF_VERSION_1_2, home.folder)
    home.open().party.continue_evening()
    host = home.open()
    assert host.programme.progress == Progress(3, 3, 1, True, True)
    assert [host.guests[who].name for who in host.game.state.players] == ["Cy", "Di", "Ed"]
    enter(host, "CCC")
    host = home.open()
    assert (podium(host.evening), host.evening.is_finished) == (AS_VERSION_1_2_HAD_IT, True)


def test_an_evening_of_version_1_2_goes_on_with_a_plan(home):
    shutil.copytree(OF_VERSION_1_2, home.folder)
    latest = journal.evening_files(home.folder)[-1]
    latest.write_bytes(b"".join(latest.read_bytes().splitlines(keepends=True)[:-2]))
    home.clock.now = journal.read(latest).evening.last_active
    win(host := home.open(), "Ann")
    assert (host.evening.plan, host.programme.progress.is_final) == (Planned(4), True)


def play_and_pick(host, source):
    while host.evening.under_way:
        if host.backer_to_ask():
            host.back(source.choice(host.game.state.holders))
        host.play()


@pytest.mark.sweep
def test_the_figures_for_the_grand_final():
    """The rules' figures are for evenings of three games for twelve."""
    source, seen, evenings = random.Random(1), Counter(), 1000
    for seed in range(evenings):
        host = hosting(Store(None), seed=seed, flags={"rules": Rules()})
        host.guests.add_ready_made(12)
        for game in range(2):
            play_next(host) if game else host.start_game()
            play_and_pick(host, source)
        before = ledger.standings(host.evening)
        play_next(host)
        finish(host)
        after = [row.guest.id for row in ledger.podium(host.evening)]
        seen["winner"] += after[0] == host.played.places[0]
        seen["leader"] += before[0].guest.id in after
        seen["could"] += sum(could_be_champion(row, before[0]) for row in before) / 12
        assert all(who in after for who, wins in host.evening.wins.items() if wins > 1)
    shares = {name: count / evenings for name, count in seen.items()}
    print(shares)
    assert shares == pytest.approx({"could": 0.95, "winner": 0.82, "leader": 0.78}, abs=0.04)


def could_be_champion(row, leader):
    """They win the final, and those with the most stars get none in it."""
    return (row.stars + 3 * stars.IN_THE_FINAL, row.wins + 1) >= (leader.stars, leader.wins)
