"""What a player can do at the table. Each move goes to the Host, and is then acted out."""

from pygame import Vector2

from lcr_game.engine import Roll
from lcr_game.party.audience import Audience
from lcr_game.party.games.played import Move
from lcr_game.party.host import Host
from lcr_game.planning import pace
from lcr_game.ui.table.show.director import Director
from lcr_game.ui.table.show.grip import Grip
from lcr_game.ui.table.show.thrower import Thrower, ground_for


class Moves:
    def __init__(
        self, director: Director, host: Host, audience: Audience, thrower: Thrower
    ) -> None:
        self._director = director
        self._host = host
        self._audience = audience
        self._thrower = thrower

    def pick_up(self, pointer: Vector2 | None) -> None:
        director, state = self._director, self._director.state
        director.grip = Grip(state.dice_due, ground_for(state, director.script.guests), pointer)

    def roll(self) -> None:
        """The dice leave the hand that holds them or, if none does, the roller's seat."""
        grip = self._director.grip
        release = grip.hand.release(self._thrower.source) if grip else None
        self._thrower.shakes += bool(grip and grip.is_following)
        self._director.act_out(self._audience.keep_back(self._host.play), release)

    def enter(self, roll: Roll) -> None:
        """Real dice have already tumbled, on the coffee table."""
        move = self._audience.keep_back(lambda: self._host.enter_roll(roll))
        self._director.act_out(move, has_tumbled=True)
        self._director.guard.hold()

    def choose(self, target: str | None) -> None:
        """Spend a wild. With no target, choose as a seat does by itself, or open the present."""
        host, director = self._host, self._director
        taken = self._audience.keep_back(lambda: host.take(target) if target else host.play())
        so_far = director.script.move
        director.has_fresh_card = so_far.after.draw_due is not None
        move = Move(so_far.before, so_far.events + taken.events, taken.after)
        director.go_on(move, director.script.pick)
        if (surprise := director.script.surprise) and director.rate > pace.FASTEST_ACTED:
            director.remark(surprise.card.outcome(director.script.guests))

    def chips_are_moved(self) -> None:
        """The room has done with its own chips what the card said."""
        director = self._director
        director.has_fresh_card = False
        director.go_on(director.script.move, director.script.pick)

    def back(self, pick: str = "") -> None:
        """With no `pick`, the backer passes. Only then does the turn move on."""
        self._host.back(pick)
        self._director.go_on(self._director.script.move, pick)
