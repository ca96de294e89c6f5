"""Stars, picks, thrones and the grand final, against a second ledger kept from the events alone."""

import json
import random
from collections import Counter

import pytest

from lcr_game.base.chore import finished
from lcr_game.base.mistake import Mistake
from lcr_game.cli import main
from lcr_game.engine import PipMapping, Rules
from lcr_game.party import keeping
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.scores import ledger
from lcr_game.party.settings import Picking
from lcr_game.saving.store import Store
from tests.party.hosts import enter, finish, hosting, id_of, play_next, restarted, started
from tests.sweeps import swept
from tests.tables import FAMILY

ONE_CHIP = Rules(starting_chips=1)


def stars(host):
    return {row.guest.name: row.stars for row in ledger.standings(host.evening) if row.stars}


def champions(host):
    return [row.guest.name for row in ledger.standings(host.evening) if row.is_champion]


@pytest.mark.parametrize(
    ("players", "earned"),
    [(2, {"Bo": 3}), (3, {"Cy": 3, "Bo": 2}), (5, {"Ed": 3, "Di": 2, "Cy": 1})],
)
def test_three_two_one_but_none_for_last_place(players, earned):
    host = started(players=players, rules=ONE_CHIP)
    enter(host, "C " * (players - 1))
    assert stars(host) == earned
    host.undo()
    assert (stars(host), champions(host)) == ({}, [])


def test_wins_break_a_tie_in_stars_before_the_latest_game_does():
    host = started(players=4, rules=ONE_CHIP)
    enter(host, "C C C")
    host.start_game(id_of(host, "Di"))
    enter(host, "C . . C C")  # Di comes last, and Cy third.
    assert list(stars(host).items()) == [("Bo", 4), ("Di", 3), ("Cy", 3), ("Ann", 2)]
    assert [row.rank for row in ledger.standings(host.evening)] == [1, 2, 3, 4]


def test_a_pick_is_asked_for_once_stands_and_goes_with_its_turn():
    host = started(players=5, rules=ONE_CHIP)
    enter(host, "C")
    with pytest.raises(Mistake, match="still has chips"):
        host.back(id_of(host, "Ann"))
    host.back(id_of(host, "Di"))
    host.undo()
    enter(host, "C")
    host.back(id_of(host, "Ed"))
    enter(host, "R")  # Ann is back in
    host.back()
    enter(host, "C")
    host.back(id_of(host, "Ann"))
    enter(host, "C")
    host.back()
    enter(host, ". C")
    assert host.backer_to_ask() is None
    assert stars(host) == {"Ed": 3, "Ann": 3, "Di": 1}


@pytest.mark.parametrize(
    ("players", "settings", "is_asked"),
    [
        (4, {"picks": Picking.ON}, False),
        (5, {}, True),
        (16, {}, True),
        (17, {}, False),
        (17, {"picks": Picking.ON}, True),
        (5, {"picks": Picking.OFF}, False),
        (5, {"real_dice": True}, False),
        (5, {"for_little_ones": True}, False),
        (5, {"autoplay": True, "picks": Picking.ON}, False),
        (10, {"heats": 2}, False),
    ],
)
def test_who_is_asked(players, settings, is_asked):
    host = hosting(Store(None), flags={"rules": ONE_CHIP, **settings})
    host.guests.add_ready_made(players)
    host.start_game()
    if host.evening.is_between_heats:
        play_next(host)
    enter(host, "C")
    assert (host.backer_to_ask() is not None) == is_asked


@pytest.mark.parametrize(("stored", "now"), [(False, Picking.AUTO), (True, Picking.ON)])
def test_a_stored_off_becomes_auto(tmp_path, stored, now):
    (tmp_path / "settings.json").write_text(json.dumps({"format": 2, "picks": stored}))
    host = hosting(Store(tmp_path))
    host.party.store.close()
    assert (host.settings.picks, host.party.store.notices) == (now, [])


def test_the_grand_final_crowns_one_champion_and_can_be_undone(tmp_path):
    rules = Rules(starting_chips=1, wild=True, pips=PipMapping())
    host = started(tmp_path, 5, rules, parse_money("1"))
    enter(host, "5 5 5 5")
    assert host.programme.grand_final() is None
    host.start_game(id_of(host, "Ann"))
    enter(host, "5 5 5 5")
    before, final = ledger.standings(host.evening), host.programme.grand_final()
    assert [host.guests[who].name for who in final.players] == ["Cy", "Di", "Ed"]
    assert (final.rules, bool(final.stakes)) == (Rules(pips=PipMapping()), False)
    host.start(final)
    while host.evening.under_way:
        enter(host, "111" if host.game.state.roller == id_of(host, "Cy") else "555")
    host = restarted(host)
    table = ledger.standings(host.evening)
    assert [(r.stars, r.wins, r.net) for r in table] == [(r.stars, r.wins, r.net) for r in before]
    assert (champions(host), host.programme.next_up()) == (["Cy"], None)
    assert ledger.podium(host.evening)[0].guest.name == "Cy"
    host.undo()
    assert (champions(host), host.evening.is_finished) == (["Ed"], False)
    host.party.store.close()


def test_an_evening_closed_in_its_ceremony_comes_back_to_it_and_ends_by_itself_next_day(tmp_path):
    host = started(tmp_path, clock=lambda: 0)
    finish(host)
    host.party.finish_evening()
    host = restarted(host, clock=lambda: 60)
    assert host.evening.is_finished
    host = restarted(host, clock=lambda: 86400)
    assert (host.evening.has_begun, host.party.last_evening.ended) == (False, True)
    host.party.store.close()


@pytest.mark.parametrize(
    ("flags", "cause"), [("--players 5", "--games 2"), ("--players 4 --games 2", "5 players")]
)
def test_the_flag_needs_five_players_and_two_games(tmp_path, capsys, flags, cause):
    assert main([*flags.split(), "--grand-final", "--data-dir", str(tmp_path)]) == 2
    assert cause in capsys.readouterr().err


def test_the_flag_plays_it_and_history_tells_it(tmp_path, capsys, sleepless, unseen):
    folder = ["--data-dir", str(tmp_path)]
    flags = "--players 5 --games 2 --grand-final --autoplay --speed instant --windowed 320x180"
    assert main([*flags.split(), "--chips", "1", *folder]) == 0
    assert main(["history", "--json", *folder]) == 0
    told = json.loads(capsys.readouterr().out)
    assert [game.get("grand_final") for game in told["games"]] == [None, None, True]
    assert sorted(row["rank"] for row in told["standings"]) == [1, 2, 3, 4, 5]
    assert sum(row["stars"] for row in told["standings"]) == 12
    assert main(["history", "--list", "--json", *folder]) == 0
    assert json.loads(capsys.readouterr().out)[0]["champions"] == [told["games"][2]["winner"]]


class SecondLedger:
    """It knows nothing of the real one, only who finished where and who picked whom."""

    def __init__(self):
        self.games = []

    def note(self, places, picks):
        self.games.append((places, [who for who, pick in picks.items() if pick == places[0]]))

    def rename(self, old, new):
        swap = lambda people: [new if who == old else who for who in people]  # noqa: E731
        self.games = [(swap(places), swap(right)) for places, right in self.games]

    def stars(self):
        earned = Counter()
        for places, right in self.games:
            for place, who in enumerate(places[:3]):
                earned[who] += (3 - place) * (place == 0 or who != places[-1])
            earned.update(right)
        return earned

    def key(self, who):
        wins = sum(places[0] == who for places, _ in self.games)
        latest = [places.index(who) if who in places else 999 for places, _ in self.games[::-1]]
        return -self.stars()[who], -wins, latest


def play_a_game(host, source):
    """Returns the host, who may have been restarted, and the picks that stand."""
    picks = {}
    while host.evening.is_unfinished:
        if not host.evening.under_way:
            play_next(host)
            continue
        state, chance = host.game.state, source.random()
        if backer := host.backer_to_ask():
            picks[backer] = source.choice(["", *state.holders])
            host.back(picks[backer])
            if chance < 0.2:
                host.undo()
                del picks[backer]
        elif chance < 0.01 and not host.evening.bracket:
            name = f"Late {len(host.guests.everyone)}"
            host.join(host.party.arrive(name, source.choice(state.players)).id)
        elif chance < 0.02 and len(state.players) > 3:
            host.leave(source.choice(state.players))
        elif chance < 0.03:
            host = restarted(host, seed=source.randrange(99))
        else:
            host.play()
    return host, picks


@pytest.mark.parametrize("seed", swept(range(60), keep=range(4)))
def test_random_evenings(tmp_path, seed):
    source, second = random.Random(seed), SecondLedger()
    host = hosting(Store(tmp_path), seed=seed)
    host.guests.add_all(FAMILY[: source.randint(5, 9)], instead=True)
    for _ in range(source.randint(2, 4)):
        heats = 2 if len(host.guests.seats) > 5 and source.random() < 0.25 else None
        rules = Rules(starting_chips=source.randint(1, 2))
        host.party.preferences.change(rules=rules, heats=heats, stakes=parse_money("1"))
        host.start_game()
        host, picks = play_a_game(host, source)
        second.note(host.played.places, picks)
        if source.random() < 0.3:  # a guest turns out to be someone who was typed in before
            again, known = source.choice(host.guests.seats), host.guests.add(f"Twin {_}").id
            host.guests.remove(known)
            finished(keeping.merge(host.party, again, known))
            second.rename(again, known)
    champion = None
    if final := host.programme.grand_final():
        seats = host.guests.seats
        best = sorted(seats, key=second.key)[: 4 if len(seats) >= 7 else 3]
        assert sorted(map(second.key, final.players)) == list(map(second.key, best))
        host.start(final)
        finish(host)
        champion = host.game.state.winner
    host = restarted(host)
    host.party.store.close()
    table = ledger.standings(host.evening)
    keys = [second.key(row.guest.id) for row in table]
    assert keys == sorted(keys)
    assert [row.stars for row in table] == [second.stars()[row.guest.id] for row in table]
    assert [row.rank for row in table] == list(range(1, len(table) + 1))
    assert [row.guest.id for row in table if row.is_champion] == [champion or table[0].guest.id]
    assert sum(row.net for row in table) == 0
