"""Which scene follows which, with no window."""

import pytest

from lcr_game.engine import Rules
from lcr_game.party import scene_order
from lcr_game.party.audience import Audience
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.programme import Programme
from lcr_game.party.scene_order import Due
from lcr_game.saving.store import Store
from tests.party.hosts import DAY, Clock, finish, hosting, play_next, started
from tests.tables import FAMILY


def shown(host):
    return Audience(host).knows


def won(**options):
    finish(host := started(**options))
    return host


def test_carrying_on_finds_where_the_evening_has_got_to():
    assert scene_order.on_carrying_on(shown(hosting(Store(None)))) == Due.TITLE
    host = started()
    assert scene_order.on_carrying_on(shown(host)) == Due.TABLE
    finish(host)
    assert scene_order.on_carrying_on(shown(host)) == Due.STANDINGS
    host.party.finish_evening()
    assert scene_order.on_carrying_on(shown(host)) == Due.CEREMONY


@pytest.mark.parametrize(
    ("stakes", "due"),
    [
        (Stakes(), Due.NEWS),
        (Stakes(StakeKind.GIFTS), Due.PLACES),
        (Stakes(StakeKind.PRIZES, prizes=("",)), Due.NEWS),
        (Stakes(StakeKind.PRIZES, prizes=("", "")), Due.PLACES),
    ],
)
def test_places_are_told_if_more_than_the_winner_gets_something(stakes, due):
    host = won()
    host.party.preferences.change(stakes=stakes)
    play_next(host)
    finish(host)
    assert scene_order.after_the_game(shown(host)) == due


def test_heats_come_back_to_their_list_until_the_final_is_won():
    host = hosting(Store(None), seed=1, flags={"heats": 2})
    host.guests.add_all(FAMILY[:6], instead=True)
    host.start(deal := host.programme.as_set_up())
    order = scene_order.on_starting(deal)
    for _table in range(3):
        host.start(fixture := scene_order.next_game(host))
        finish(host)
        order += [*scene_order.on_starting(fixture), scene_order.after_the_game(shown(host))]
    assert order == [*[Due.HEATS, Due.TABLE] * 3, Due.NEWS]
    assert scene_order.after_the_standings(host, is_locked=False) == Due.NEXT_GAME


@pytest.mark.parametrize(
    ("changes", "is_locked", "due"),
    [
        ({}, False, Due.CARDS),
        ({}, True, Due.NEXT_GAME),
        ({"autoplay": True}, False, Due.NEXT_GAME),
        ({"offers_twists": False}, False, Due.NEXT_GAME),
        ({"heats": 2}, False, Due.NEXT_GAME),
    ],
)
def test_cards_are_offered_only_if_somebody_can_pick_one(changes, is_locked, due):
    host = won()
    host.party.preferences.change(**changes)
    assert scene_order.after_the_standings(host, is_locked=is_locked) == due


def test_a_twist_is_taught_first():
    twisted = scene_order.next_game(won()).twisted("wild", Rules(wild=True))
    assert scene_order.on_starting(twisted) == [Due.TWIST_LESSON, Due.TABLE]
    final = won().programme.grand_final().twisted("wild", Rules(wild=True))
    assert scene_order.on_starting(final) == [Due.TWIST_LESSON, Due.ENTRANCE, Due.TABLE]


def test_too_few_for_another_game_go_back_to_set_up():
    host = won()
    host.guests.remove(*host.guests.seats[1:])
    assert scene_order.after_the_standings(host, is_locked=False) == Due.NEXT_GAME
    assert scene_order.next_game(host) == Due.SET_UP


def test_a_programme_that_runs_itself_skips_the_cards_and_ends():
    host = won()
    host.programme = Programme(host.party, games=1)
    assert scene_order.after_the_standings(host, is_locked=False) == Due.NEXT_GAME
    assert scene_order.next_game(host) == Due.QUIT


@pytest.mark.parametrize(
    "ask",
    [scene_order.next_game, lambda host: scene_order.after_the_standings(host, is_locked=False)],
)
def test_standings_left_up_overnight_lead_to_the_title(ask):
    host = won(clock=(clock := Clock()))
    clock.now += DAY
    assert ask(host) == Due.TITLE


def test_finishing_early_offers_the_final_and_only_the_ceremony_follows_it():
    host = started(players=5)
    host.party.preferences.change(stakes=Stakes(StakeKind.GIFTS))
    assert scene_order.on_finishing(host) == Due.GOOD_NIGHT
    finish(host)
    assert scene_order.on_finishing(host) == Due.GRAND_FINAL_OFFER
    assert scene_order.after_the_places(shown(host)) == Due.NEWS
    host.start(host.programme.grand_final())
    assert scene_order.on_finishing(host) == Due.CEREMONY
    finish(host)
    assert scene_order.after_the_game(shown(host)) == Due.PLACES  # The gifts need their order.
    assert scene_order.after_the_places(shown(host)) == Due.CEREMONY
    assert scene_order.on_finishing(host) == Due.CEREMONY


def test_a_match_that_is_decided_leads_to_the_ceremony():
    host, order = won(players=2), []
    while (due := scene_order.after_the_game(shown(host))) == Due.NEWS:
        order.append(scene_order.on_finishing(host))
        play_next(host)
        finish(host)
    assert (due, max(host.evening.wins.values())) == (Due.CEREMONY, 3)
    assert (set(order), scene_order.on_carrying_on(shown(host))) == ({Due.CEREMONY}, due)
