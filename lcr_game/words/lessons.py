"""What the first game says of a face, and of running out."""

from collections.abc import Collection
from typing import NamedTuple

from lcr_game.base.language import _
from lcr_game.engine import Face, Rules, State
from lcr_game.party.first_game import RUNNING_OUT
from lcr_game.words import rules
from lcr_game.words.announcer.facts import Facts


class Point(NamedTuple):
    """One thing to be taught, with the guests who show it."""

    topic: str
    player: str
    others: tuple[str, ...]  # They get the player's chip, or could give the player one.

    @staticmethod
    def about(topic: str, player: str, state: State) -> "Point":
        left, right = state.left_of(player), state.right_of(player)
        others = {
            Face.LEFT: (left,),
            Face.RIGHT: (right,),
            Face.WILD: tuple(who for who in state.holders if who != player)[:3] or (left,),
            RUNNING_OUT: (left, right),
        }
        return Point(topic, player, others.get(topic, ()))

    @property
    def face(self) -> Face | None:
        return None if self.topic == RUNNING_OUT else Face(self.topic)

    @property
    def sentences(self) -> tuple[str, ...]:
        if self.face:
            return (rules.meaning(self.face),)
        return _("No chips? You're not out!"), _("A neighbour can pass you one")

    def is_told_by(self, facts: Collection[str]) -> bool:
        return f"teach_{self.topic}" in facts


def spoken(topic: str, played_by: Rules, number: int = 0) -> Facts:
    """`number` is what an ordinary die shows."""
    facts: Facts = {f"teach_{topic}": {"count": number}}
    return facts | ({"pips": {}} if played_by.pips else {})
