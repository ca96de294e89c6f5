import pytest

from lcr_game.ui.platform.home_screen import HomeScreen

BOTH, ALONE = ["laptop", "TV"], ["laptop"]


def moves(home, *stretches):
    """Each stretch is the screens, the one that the window is on, and how many seconds."""
    found = []
    for names, current, seconds in stretches:
        asked = (home.return_to(names, current, 0.5) for _ in range(int(2 * seconds)))
        found += [screen for screen in asked if screen is not None]
    return found


@pytest.mark.parametrize("gone", [ALONE, ["laptop", None]])
def test_the_window_returns_though_it_was_moved_before_the_tv_was_missed(gone):
    assert moves(HomeScreen(BOTH, 1), (BOTH, 0, 1), (gone, 0, 60), (BOTH, 0, 2)) == [1]


def test_the_tv_is_found_under_a_new_number():
    assert moves(HomeScreen(["TV", "laptop"], 0), (ALONE, 0, 5), (BOTH, 0, 2)) == [1]


def test_screens_with_one_name_are_told_apart():
    twins = ["Generic"] * 2
    assert moves(HomeScreen(twins, 1), (twins[:1], 0, 5), (twins, 0, 2)) == [1]


def test_a_tv_that_is_switched_on_after_the_start_is_taken():
    assert moves(HomeScreen(ALONE, 1), (ALONE, 0, 5), (BOTH, 0, 2)) == [1]


def test_a_window_that_the_system_puts_back_is_left_alone():
    assert moves(HomeScreen(BOTH, 1), (ALONE, 0, 5), (BOTH, 0, 1), (BOTH, 1, 5)) == []


@pytest.mark.parametrize(("first", "chosen", "wanted"), [(1, 0, []), (0, 1, [1])])
def test_a_window_belongs_where_somebody_has_put_it(first, chosen, wanted):
    stretches = (BOTH, chosen, 5), (ALONE, 0, 5), (BOTH, 0, 2)
    assert moves(HomeScreen(BOTH, first), *stretches) == wanted
