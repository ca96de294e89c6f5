"""Who can still take the crown, checked by playing out every way that the evening can go."""

import random
from collections import Counter
from itertools import permutations, product

import pytest

from lcr_game.engine import Rules, ThreeWilds
from lcr_game.party.games import records as rec
from lcr_game.party.games.played import PlayedGame
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.scores import ledger, stars
from lcr_game.party.scores.outlook import Final, Need, Race, Score
from lcr_game.words import showdown
from tests.party.hosts import finish, play_next, started
from tests.sweeps import swept


def won(places, pickers=(), is_final=False):
    start = rec.Started(
        1, (), places[0], Rules(), Stakes(), gives_stars=True, is_grand_final=is_final
    )
    result = rec.Won(1, places[0], dict.fromkeys(places, 3), tuple(places))
    return PlayedGame(start, result=result, picks=dict.fromkeys(pickers, places[0]))


def evening_so_far(chance, seated, gone):
    """Some guests came late, and some have gone. It returns them all, the games and the race."""
    guests, games = list("ABCDEFGHI"[: len(seated) + gone]), []
    for _ in range(chance.randint(1, 5)):
        table = chance.sample(guests, chance.randint(max(2, len(guests) - 2), len(guests)))
        places = sorted(table, key=lambda who: guests.index(who) * chance.random() ** 0.5)
        if chance.random() < 0.5:
            chance.shuffle(places)
        pickers = [who for who in places[1:] if len(places) >= 5 and chance.random() < 0.3]
        games.append(won(places, pickers))
    earned, wins = stars.of_games(games), Counter(game.places[0] for game in games)
    scores = {who: Score(earned[who], wins[who]) for who in stars.ranking(guests, games)}
    return guests, games, Race(scores, chance.sample(guests, len(seated)))


def every_game(seated, *, is_final=False, has_picks=False):
    for places in permutations(seated):
        for is_right in product(*[(False, True)[: 1 + has_picks]] * (len(seated) - 1)):
            pickers = [who for who, right in zip(places[1:], is_right, strict=True) if right]
            yield won(places, pickers, is_final)


@pytest.mark.parametrize(
    ("count", "tries"), swept([(3, 60), (4, 40), (5, 10), (5, 300), (6, 60)], keep=(0, 1, 2))
)
def test_what_each_needs_in_the_final_is_enough_and_no_less_would_be(count, tries):
    for seed in range(tries):
        guests, games, race = evening_so_far(random.Random(seed), range(count), gone=seed % 3)
        ends = {
            tuple(final.places): stars.ranking(guests, [*games, final])[0]
            for final in every_game(race.seated, is_final=True)
        }
        assert all(race.champion_after(places) == who for places, who in ends.items())
        needs = race.needs()
        assert set(needs) == set(ends.values()) & set(race.seated)
        for who, need in needs.items():
            for places, champion in ends.items():
                is_met = all(places.index(rival) + 1 >= place for rival, place in need.rivals)
                if places.index(who) < need.place:
                    assert (champion == who) == is_met, (seed, who, need, places)
            if need.place < count:
                assert {c for p, c in ends.items() if p[need.place] == who} != {who}


@pytest.mark.parametrize(
    ("count", "games_left", "has_final", "tries"),
    swept(
        [
            *((2, 3, False, 30), (3, 2, True, 40), (4, 2, True, 6), (3, 4, True, 60)),
            *((3, 3, False, 99), (4, 2, True, 100), (4, 3, True, 6), (5, 2, True, 2)),
            (5, 1, False, 20),
        ],
        keep=(0, 1, 2),
    ),
)
def test_those_who_can_still_win_are_those_who_do_in_some_evening(
    count, games_left, has_final, tries
):
    for seed in range(tries):
        guests, games, race = evening_so_far(random.Random(seed), range(count), gone=seed % 2)
        usual = [*every_game(race.seated, has_picks=count >= 5)]
        last = [*every_game(race.seated, is_final=True)] if has_final else usual
        # Games that give the same stars and the same win differ only in a tie between absentees.
        unlike = {(g.places[0], *sorted(stars.of_games([g]).items())): g for g in usual}.values()
        ways = product(*[unlike] * (games_left - 1), last)
        champions = {stars.ranking(guests, [*games, *way])[0] for way in ways}
        found = race.contenders(games_left, has_final=has_final)
        assert set(found) == champions & set(race.seated), seed


def test_last_place_gets_no_star_and_wins_part_a_tie():
    scores = {"A": Score(6, 2), "B": Score(4), "C": Score()}
    assert Race(scores, "ABC").needs() == {"A": Need(2), "B": Need(1, (("A", 3),))}
    scores |= {"A": Score(6, 1), "D": Score()}
    assert Race(scores, "ABCD").needs()["C"] == Need(1, (("A", 4), ("B", 3)))


@pytest.mark.parametrize(
    ("rules", "evenings"),
    swept(
        [
            (Rules(starting_chips=2), 6),
            (Rules(), 80),
            (Rules(wild=True, three_wilds=ThreeWilds.WIN), 80),
            (Rules(final_roll=True, triples=True), 40),
        ]
    ),
)
def test_the_card_that_ends_the_final_names_the_champion(rules, evenings):
    named = 0
    for seed in range(evenings):
        host = started(players=4 + seed % 3, rules=rules, seed=seed)
        while not host.played.start.is_grand_final:
            finish(host)
            play_next(host)
        race = Race.of(ledger.standings(host.evening), host.guests.seats)
        while host.evening.under_way:
            if (move := host.play()).before.dice_due:
                before, faces = move.before, move.events[0].faces
        cards = showdown.cards_in(Final(race, host.game.events), before)
        if champion := next(card for card in cards if card.matches(faces)).champion:
            assert champion == ledger.standings(host.evening)[0].guest.id
            named += 1
    assert named > evenings / 2
