from itertools import product

import pytest

from lcr_game.engine import Face, GameError, Roll, Take, ThreeWilds, events, outlook, step
from tests.sweeps import swept
from tests.tables import position

RULES = [{}, {"wild": True}, {"wild": True, "three_wilds": ThreeWilds.WIN}]


def can_reach_a_winner(state):
    if state.wilds_due:
        return any(can_reach_a_winner(step(state, Take(who))[0]) for who in state.candidates)
    return state.winner is not None


@pytest.mark.parametrize("final_roll", [False, True])
@pytest.mark.parametrize("rules", swept(RULES, keep=(1,)))
def test_it_agrees_with_every_order_of_faces_and_every_choice(rules, final_roll):
    for chips in product([0, 1, 2, 4], repeat=3):
        state = position(*chips, **rules, final_roll=final_roll)
        if chips[0] and (len(state.holders) > 1 or final_roll):
            rolls = product(set(state.rules.sides), repeat=state.dice_due)
            possible = any(can_reach_a_winner(step(state, Roll(faces))[0]) for faces in rolls)
            assert outlook.could_end(state) == possible, chips


def test_two_wilds_can_end_a_game_of_three_holders():
    ending = {"".join(k): v for k, v in outlook.outcomes(position(2, 1, 1, wild=True)).items() if v}
    assert ending == {"WW": "Ann"}


def test_events_name_the_rule_behind_them():
    def causes(state, faces):
        return {type(e): e.cause for e in step(state, Roll.parse(faces, state.rules))[1] if e.cause}

    assert causes(position(3, 3, 3, wild=True), "WWW")[events.PotTaken] == "wild"
    assert causes(position(1, 0, 0, final_roll=True), ".") == {events.GameWon: "final_roll"}
    assert causes(position(1, 0, 0, final_roll=True), "C") == {events.PotCarriedOver: "final_roll"}
    assert causes(position(1, 1, 0, wild=True), "C") == {}


def test_a_refusal_has_a_code_and_fields():
    with pytest.raises(GameError) as refusal:
        step(position(3, 3, 3), Roll((Face.DOT,)))
    assert refusal.value.code == "dice_due"
    assert refusal.value.fields == {"player": "Ann", "due": 3, "given": 1}
    assert (GameError("text").code, GameError("text").fields) == ("", {})
