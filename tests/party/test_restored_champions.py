"""Play that nobody won never moves the crown, whichever computer it is restored to."""

from dataclasses import replace
from itertools import product

import pytest

from lcr_game.party.plan import Progress
from lcr_game.party.scores import ledger
from lcr_game.party.storage import Restored
from tests.party.hosts import enter, id_of, play_next
from tests.party.test_keeping import computer, evening_of
from tests.party.test_restoring import send
from tests.sweeps import swept

__all__ = ["computer"]


def latest(host):
    return host.party.last_evening or host.evening


def champion(host):
    (name,) = (row.guest.name for row in ledger.standings(latest(host)) if row.is_champion)
    return name


def let_win(host, name):
    while host.evening.under_way:
        state = host.game.state
        enter(host, ("." if state.roller == id_of(host, name) else "C") * state.dice_due)


@pytest.fixture
def pair(computer):
    """On both, Ed has won two games and leads, with Di second."""
    a, b = computer("a"), computer("b")
    for _game in range(2):
        evening_of(a, "Ann", "Bo", "Cy", "Di", "Ed", ends=False)
    send(a, b)
    return a, b


def win_grand_final(host):
    """Di's six stars and her four are more than Ed's six, as he comes last."""
    host.start(replace(host.programme.grand_final(), first=id_of(host, "Ed")))
    let_win(host, "Di")


def begin_game(host):
    host.programme.plan_for(5)
    host.start_game()
    enter(host, "C")


def win_one_heat(host):
    host.party.preferences.change(heats=2)
    host.start_game()
    play_next(host)
    let_win(host, "Ann")


UNFINISHED = {
    "a game": [begin_game],
    "two games": [begin_game, begin_game],
    "a grand final": [lambda host: host.start(host.programme.grand_final())],
    "heats": [win_one_heat],
    "a game, then the ceremony": [begin_game, lambda host: host.party.finish_evening()],
    "a game, then the end": [begin_game, lambda host: host.party.end_evening()],
    "an undone win": [lambda host: host.undo()],
}
ENDINGS = {
    "a grand final": ([win_grand_final], "Di"),
    "a grand final, then the end": ([win_grand_final, lambda host: host.party.end_evening()], "Di"),
    "the ceremony": ([lambda host: host.party.finish_evening()], "Ed"),
    "the end": ([lambda host: host.party.end_evening()], "Ed"),
}


@pytest.mark.parametrize(
    ("unfinished", "ending", "is_begun_first"),
    swept(product(UNFINISHED, ENDINGS, [False, True]), keep=range(0, 56, 11)),
)
def test_both_computers_keep_the_champion(pair, unfinished, ending, is_begun_first):
    (a, b), (closing, crowned) = pair, ENDINGS[ending]
    turns = [(a, closing), (b, UNFINISHED[unfinished])]
    for host, steps in reversed(turns) if is_begun_first else turns:
        for step in steps:
            step(host)
    won = len(latest(a).won_games)
    for source, target in ((b, a), (a, b), (b, a)):
        send(source, target)
        assert champion(target) == crowned
        assert (len(latest(a).won_games), a.evening.is_unfinished) == (won, False)
    assert send(b, a) == send(a, b) == Restored()


def test_a_game_that_is_won_after_all_counts_alike_on_both_and_goes_before_the_final(pair):
    a, b = pair
    win_grand_final(a)
    b.programme.plan_for(4)
    b.start_game()
    send(b, a)
    let_win(b, "Ed")
    send(a, b)
    send(b, a)
    assert ledger.standings(a.evening) == ledger.standings(b.evening)
    assert a.programme.progress == b.programme.progress == Progress(4, 4, 0, True, True, None, True)


def test_an_earlier_win_does_not_bring_an_unfinished_game_in_after_the_final(pair):
    a, b = pair
    b.programme.plan_for(5)
    b.start_game()
    let_win(b, "Ed")
    win_grand_final(a)
    begin_game(b)
    assert (send(b, a).games, a.evening.is_finished) == (1, True)


def test_the_plan_comes_from_the_computer_that_played_last(pair):
    a, b = pair
    b.programme.plan_for(5)
    b.start_game()
    let_win(b, "Ed")
    send(a, b)
    send(b, a)
    assert a.programme.progress == b.programme.progress == Progress(4, 5, 2, False, True)
    assert send(b, a) == send(a, b) == Restored()
