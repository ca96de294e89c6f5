"""The awards, the reason for the crown, and the workbook."""

import io
from collections import Counter
from dataclasses import replace

import openpyxl
import pytest

from lcr_game.base.chore import finished
from lcr_game.engine import Rules
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.scores import awards, ledger, tab
from lcr_game.saving.store import Store
from lcr_game.words import honours, score_sheet
from tests.party.hosts import enter, finish, hosting, id_of, play_next, started
from tests.sweeps import swept


def played_out(host):
    finish(host)
    while host.programme.progress.games_left:
        play_next(host)
        finish(host)
    return host.evening


def an_evening(players, seed=1, **flags):
    host = hosting(Store(None), seed=seed, flags=flags)
    host.guests.add_ready_made(players)
    host.start(host.programme.as_set_up())
    return played_out(host)


def sheets_of(evening):
    workbook = score_sheet.as_workbook(evening, finished(awards.awards(evening)))
    return openpyxl.load_workbook(io.BytesIO(workbook))


def in_turn(players, *firsts, final=None):
    """Each rolls their chip into the pot, so the places run backward from before the first."""
    host = started(players=players, rules=Rules(starting_chips=1))
    for first in firsts:
        host.start_game(id_of(host, first))
        enter(host, "C " * (players - 1))
    if final:
        host.start(replace(host.programme.grand_final(), first=id_of(host, final)))
        enter(host, "C " * (players - 1))
    return host.evening


@pytest.mark.parametrize(
    ("players", "heats", "seed"),
    swept(
        [
            (players, heats, seed)
            for seed in range(4)
            for players, heats in ((12, None), (2, None), (3, None), (40, None), (100, 0))
        ]
    ),
)
def test_every_award_is_true_and_given_once_and_nobody_is_left_out(players, heats, seed):
    evening = an_evening(players, seed, heats=heats)
    given = finished(awards.awards(evening))
    titles = [honours.of_award(award, evening)[0] for award in given]
    assert len(set(titles)) == len(titles) <= awards.MOST_AWARDS
    holders = [guest.id for award in given for guest in award.holders]
    crowned = evening.wins if awards.is_one_game(evening) else ()
    assert sorted([*holders, *crowned]) == sorted(evening.guests)
    if not (crowned or awards.is_a_match(evening)):
        assert {a.holders[0].id: a.score for a in given if a.feat == "wins"} == evening.wins
    happened = Counter(
        (type(event).__name__, getattr(event, "player", ""))
        for game in evening.games
        for event in game.replayed().events
    )
    kinds = {"pot": "ChipPotted", "generous": "ChipPassed", "comebacks": "CameBack"}
    for award in (award for award in given if award.feat in kinds):
        count = happened[kinds[award.feat], award.holders[0].id]
        assert award.score == count >= awards.STORIES[award.feat]


def test_those_with_no_story_share_an_award_and_the_winners_come_last():
    evening = in_turn(6, "Ann", "Bo", final="Ann")
    told = [
        ([guest.name for guest in award.holders], *honours.of_award(award, evening))
        for award in finished(awards.awards(evening))
    ]
    assert told == [
        (["Bo", "Cy", "Di"], "Wonderful company", "It wouldn't be a party without you"),
        (["Ed"], "Right to the finish", "Came second in a game, twice"),
        (["Ann"], "Won game 2", "Never once ran out of chips"),
        (["Flo"], "Won game 1, and the grand final", "2 wins in one evening"),
    ]


@pytest.mark.parametrize(
    ("players", "firsts", "final", "champion", "why"),
    [
        (4, "Ann Ann", "Ann", "Di", "The most stars of the evening: 12"),
        (4, "Ann Ann", "Cy", "Di", "Level on 8 stars, and won more games"),
        (4, "Ann Cy", None, "Bo", "Level on 4 stars, and finished higher in the last game"),
        (4, "Ann", None, "Di", "Won the game"),
        (2, "Ann Bo Ann", None, "Bo", "Won 2 to 1"),
        (2, "Ann Bo", None, "Ann", "Level at 1 to 1, and won the last game"),
    ],
)
def test_the_crown_comes_with_its_reason(players, firsts, final, champion, why):
    evening = in_turn(players, *firsts.split(), final=final)
    assert (ledger.podium(evening)[0].guest.name, honours.why_champion(evening)) == (champion, why)


def test_the_workbook_has_the_heats_the_places_the_awards_and_the_payments():
    host = hosting(Store(None), seed=1, flags={"heats": 2, "stakes": parse_money("1")})
    host.guests.add_all(["=1+1", "#N/A", "007", "+Di", "@Ed", "-Flo"], instead=True)
    host.start(host.programme.as_set_up())
    evening = played_out(host)
    host.party.accounts.mark(evening, tab.owed(evening)[0], is_paid=True)
    book = sheets_of(evening)
    standings, games, given, payments, _evening = (list(sheet.values)[1:] for sheet in book)
    names = {who: guest.name for who, guest in evening.guests.items()}
    assert [row[:3] for row in games] == [
        (game, place, names[who])
        for game, played in zip(("Heat 1", "Heat 2", "The final"), evening.games, strict=True)
        for place, who in enumerate(played.places, 1)
    ]
    champion, other = (names[who] for who in evening.games[-1].places[:2])
    assert {row[0] for row in standings if row[-1] == 1} == {champion, other}
    assert given[0] == (champion, "Champion", "Won a heat, and then the final")
    assert given[1][:2] == (other, "Won a heat")
    assert [row[1:] for row in payments] == [(champion, 3, "Yes"), *[(champion, 3, "No")] * 4]
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert {cell.data_type for cell in cells if cell.value in names.values()} == {"s"}
    assert sorted(row[0] for row in given) == sorted(names.values())
