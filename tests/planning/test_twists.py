"""Which twists the cards offer."""

from dataclasses import replace

import pytest

from lcr_game.engine import PipMapping, Rules
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.planning import twists
from tests.party.hosts import finish, restarted, started

MONEY, PRIZES = parse_money("1"), Stakes(StakeKind.PRIZES, prizes=("Socks",))
PIPS = Rules(pips=PipMapping(left=1, center=2, right=3))


def after_a_game(**options):
    finish(host := started(**options))
    return host


def playable(host, real_dice=False):
    found = twists.playable(
        host.programme.next_up(), host.evening, replace(host.settings, real_dice=real_dice)
    )
    return [twist.name for twist in found]


def offered(host, candidates):
    return [twist.name for twist in twists.offered(candidates, host.programme.next_up())]


@pytest.mark.parametrize(
    ("rules", "stakes", "real_dice", "names"),
    [
        (Rules(), None, False, "wild quick one_chip"),
        (Rules(wild=True), None, False, "quick one_chip"),
        (Rules(quick=True, starting_chips=1), None, False, "wild"),
        (Rules(triples=True), None, False, "quick one_chip"),
        (Rules(), MONEY, False, "wild quick"),
        (Rules(), Stakes(StakeKind.TREATS), False, "wild quick"),
        (Rules(), PRIZES, False, "wild quick one_chip"),
        (Rules(final_roll=True), None, False, "wild quick one_chip"),
        (Rules(final_roll=True), MONEY, False, "wild"),
        (Rules(), None, True, "one_chip"),
        (Rules(), MONEY, True, ""),
        (PIPS, None, True, "wild quick one_chip"),
    ],
)
def test_what_can_be_played(rules, stakes, real_dice, names):
    assert playable(after_a_game(rules=rules, stakes=stakes), real_dice) == names.split()


def test_a_twist_keeps_the_numbers_that_the_room_has_learnt():
    assert "".join(twists.named("wild").applied_to(PIPS).sides) == "LCRW.."
    assert "".join(twists.named("quick").applied_to(PIPS).sides) == "LCR..C"


def test_those_not_yet_played_come_first_even_after_a_restart(tmp_path):
    host = after_a_game(folder=tmp_path)
    for name, order in [
        ("quick", "wild one_chip quick"),
        ("wild", "one_chip quick wild"),
        ("one_chip", "quick wild one_chip"),
    ]:
        usual = host.programme.next_up()
        assert usual.rules == Rules()
        host.start(usual.twisted(name, twists.named(name).applied_to(usual.rules)))
        finish(host)
        host = restarted(host)
        assert playable(host) == order.split()
    host.party.store.close()


def test_a_twist_can_need_a_bigger_table(monkeypatch):
    crowd = twists.TWISTS[0]._replace(name="crowd", fewest_players=4)
    monkeypatch.setattr(twists, "TWISTS", (crowd, *twists.TWISTS))
    assert playable(after_a_game(players=3))[0] == "wild"
    assert playable(after_a_game(players=4))[0] == "crowd"


def test_one_that_is_too_long_makes_way_for_the_next():
    def with_chips(chips):
        return twists.TWISTS[0]._replace(
            name=str(chips), applied_to=lambda rules: replace(rules, starting_chips=chips)
        )

    # Three players take 17.5 turns, about a fifth more with four chips, and twice that with eight.
    assert offered(after_a_game(), [with_chips(n) for n in (8, 4, 2, 1)]) == ["4", "2"]


def test_easy_to_see_offers_no_twist_that_must_be_aimed():
    host = after_a_game(players=4)
    usual = playable(host)
    host.party.preferences.change(easy_to_see_and_hear=True)
    assert set(usual) - set(playable(host)) == {"wild"}
