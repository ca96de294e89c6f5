"""Every moment that is retold really happened, and a record falls only if there was one."""

import pytest

from lcr_game.engine import Face, Rules, events
from lcr_game.engine.history import moments as history
from lcr_game.party.scores import moments, news
from lcr_game.party.scores.moments import HighlightKind
from lcr_game.words.moments import told
from tests.party.hosts import (
    all_time_wins,
    enter,
    finish,
    play_next,
    put_off_the_final,
    restarted,
    seat_again,
    started,
)
from tests.tables import EVERY_RULES


def retold(script, players=3, **rules):
    host = started(players=players, rules=Rules(**rules))
    enter(host, script)
    found = moments.Retelling(host.game).best
    return {kind: told(moment, host.evening.guests) for kind, moment in found.items()}


@pytest.mark.parametrize(
    ("script", "kind", "words"),
    [
        (
            "CCC ... ... ... L..",
            HighlightKind.COMEBACK,
            "Ann came back after 4 turns with no chips",
        ),
        ("CCC CCC", HighlightKind.LAST_DIE, "The last die won it for Cy"),
        ("LLL", HighlightKind.TOWER, "Bo piled up 6 chips"),
        ("LLL", HighlightKind.PRESENTS, "Ann passed 3 chips to Bo"),
        (
            "CC. ... ... . ... ... . ... ... .",
            HighlightKind.LAST_CHIP,
            "Ann kept one last chip for 3 rolls",
        ),
        ("CCC R.. L.. CC R.", HighlightKind.RETURNS, "Ann bounced back 2 times"),
        ("... C.. C.. ...", HighlightKind.THREE_DOTS, "Ann rolled three dots 2 times"),
        ("CCC ... ... CCC", HighlightKind.DUEL, "Bo and Cy fought it out for 3 turns"),
    ],
)
def test_each_kind(script, kind, words):
    assert retold(script)[kind] == words


def test_a_chip_is_followed_only_until_it_goes_in_the_pot():
    assert retold("L.. L.. L..", 4)[HighlightKind.JOURNEY] == "One chip went through 4 hands"
    assert HighlightKind.JOURNEY not in retold("L.. CL. L..", 4)
    assert HighlightKind.JOURNEY not in retold(
        "L.. R.. ... ... L.. R..", 4
    )  # to and fro is two hands


def test_a_pot_scooped_with_three_wilds():
    assert retold("CC. WWW", wild=True)[HighlightKind.JACKPOT] == "Bo scooped 2 chips from the pot"


def test_no_die_is_said_to_have_won_a_game_that_someone_left():
    host = started()
    enter(host, "CCC C..")
    host.leave(host.game.state.roller)
    assert host.game.state.winner
    assert HighlightKind.LAST_DIE not in moments.Retelling(host.game).best


@pytest.mark.parametrize("rules", EVERY_RULES[::3])
def test_moments_of_random_games_agree_with_the_chips_after_each_turn(rules):
    host = started(players=6, rules=rules)
    finish(host)
    game = host.game
    past = list(history(game.start, game.events))
    ends = [at.after for at in past if isinstance(at.event, events.TurnEnded)]
    rolls = [event for event in game.events if isinstance(event, events.DiceRolled)]
    found = moments.Retelling(game).best
    assert found
    for moment in found.values():
        who, count = moment.who[0], moment.count
        held = "".join("x" if state.chips_of(who) else "0" for state in ends)
        own = [roll.faces for roll in rolls if roll.player == who]
        match moment.kind:
            case HighlightKind.COMEBACK:
                assert count in map(len, held.split("x")[:-1])
            case HighlightKind.RETURNS:
                assert game.events.count(events.CameBack(who)) == count
            case HighlightKind.TOWER:
                assert (
                    count == max(s.chips_of(who) for s in ends) == max(max(s.chips) for s in ends)
                )
            case HighlightKind.LAST_DIE:
                assert (who, moment.who[1]) == (rolls[-1].player, game.state.winner)
                assert moment.face in rolls[-1].faces
            case HighlightKind.THREE_DOTS:
                assert own.count((Face.DOT,) * 3) == count
            case HighlightKind.LAST_CHIP:
                assert "k" * count in "".join("k" if f == (Face.DOT,) else "-" for f in own)
            case HighlightKind.DUEL:
                assert {roll.player for roll in rolls[-count:]} == set(moment.who)
            case HighlightKind.JOURNEY:
                assert len(set(moment.who)) == count


def test_three_games_running_are_told_differently():
    host, kinds = started(players=6), []
    for number in range(3):
        finish(host)
        put_off_the_final(host)
        kinds.append(
            frozenset(moment.kind for moment in moments.Retelling(host.game).to_show(number))
        )
        play_next(host)
    assert [len(each) for each in set(kinds)] == [3, 3, 3]
    assert len(frozenset().union(*kinds)) >= 7


def fallen(host, script):
    host.start_game(host.guests.seats[0])
    enter(host, script)
    all_time_wins(host)
    return [
        (r.best.kind, r.best.score, r.was)
        for r in news.fallen_records(host.evening, host.party.past)
    ]


def test_a_record_falls_only_when_one_is_beaten(tmp_path):
    host = started(tmp_path)
    assert fallen(host, "CCC CCC") == []
    assert fallen(host, "CCC CCC") == []
    assert fallen(host, "CCC ... CCC") == [("length", 3, 2)]
    host.party.end_evening()
    host = restarted(host)
    seat_again(host)
    assert fallen(host, "CCC ... CCC") == []
    assert fallen(host, "CCC R.. CCC C") == [("length", 4, 3)]  # and the first comeback of all
