from lcr_game.engine import Join, Leave, step
from tests.tables import after, position


def test_a_newcomer_just_left_of_the_last_roller_is_next():
    state, _ = step(after(position(3, 3, 3), "..."), Join("Di", 1))
    assert (state.players, state.chips, state.roller) == (("Ann", "Di", "Bo", "Cy"), (3,) * 4, "Di")


def test_a_newcomer_elsewhere_waits_their_turn():
    assert step(after(position(3, 3, 3), "..."), Join("Di", 0))[0].roller == "Bo"


def test_a_leaver_forfeits_to_the_pot_and_play_goes_on_from_the_last_rollers_seat():
    rolled = after(position(3, 2, 3, 3), "...")
    assert step(rolled, Leave("Ann"))[0].roller == "Bo"
    state, _ = step(rolled, Leave("Bo"))
    assert (state.pot, state.roller) == (2, "Cy")


def test_leaving_can_end_the_game():
    assert step(position(1, 0, 2), Leave("Cy"))[0].winner == "Ann"


def test_the_last_seat_wins_even_under_the_final_roll():
    state, _ = step(position(1, 1, 1, final_roll=True), Leave("Ann"))
    assert state.winner is None
    assert step(state, Leave("Bo"))[0].winner == "Cy"


def test_a_newcomer_calls_off_a_final_roll():
    state = after(position(1, 0, 2, final_roll=True), "C")
    assert state.is_final_roll
    state, _ = step(state, Join("Di", 1))
    assert (state.is_final_roll, state.roller) == (False, "Di")
