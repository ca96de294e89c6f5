"""Those who pay stand in lines of about one length."""

import pytest
from pygame import FRect

from lcr_game.party.games.records import Paid
from lcr_game.party.people.guests import Guest
from lcr_game.ui.screens.closing.queues import Household, Layout, Queue


@pytest.mark.parametrize("count", range(2, 13))
def test_nobody_stands_alone_behind_a_full_line(count):
    payee, *payers = (Guest(str(number), "Ann", "bear") for number in range(count + 1))
    paying = [Household(each, (), Paid(each.id, payee.id, 150)) for each in payers]
    queue = Queue(Household(payee, ()), paying)
    [page] = Layout([queue], FRect(96, 260, 1728, 680), ["$21.00"], is_large=False).pages
    lengths = [len(stretch.payers) for [stretch] in page]
    assert sum(lengths) == count
    assert max(lengths) - min(lengths) < len(lengths)
