"""How long a game would take, and how much the seat matters: worked out a little each frame."""

from lcr_game.base import formats
from lcr_game.base.language import _, counted
from lcr_game.engine import Game, Rules
from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.odds.simulation import Simulation, games_in
from lcr_game.party.settings import Settings
from lcr_game.ui.table.show import pace

_SECONDS_IN_ALL, _SHARE_OF_A_FRAME = 0.15, 0.4
_WIDEST_USEFUL_MARGIN = 0.005


class Estimate:
    def __init__(self) -> None:
        self._asked: tuple[int, Rules] | None = None
        self._simulation: Simulation | None = None

    def update(self, seconds: float, seats: int, rules: Rules) -> bool:
        """True when the answer has just come."""
        if self._asked != (seats, rules):
            self._asked, self._simulation = (seats, rules), None
            if seats >= MIN_PLAYERS:
                state = Game(map(str, range(seats)), rules).state
                self._simulation = Simulation(state, games_in(_SECONDS_IN_ALL, state), seed=0)
        if self._simulation is None or self._simulation.odds:
            return False
        self._simulation.work(seconds * _SHARE_OF_A_FRAME)
        return self._simulation.odds is not None

    def length(self, settings: Settings, share_rolled_by_hand: float) -> str:
        if not (self._simulation and self._simulation.odds):
            return ""
        turns = self._simulation.odds.mean_turns
        minutes = max(1, round(pace.game_seconds(settings, turns, share_rolled_by_hand) / 60))
        minutes = minutes if minutes < 20 else 5 * round(minutes / 5)
        if settings.autoplay:
            return counted(
                "About {count} minute, on autoplay", "About {count} minutes, on autoplay", minutes
            )
        return counted("About {count} minute", "About {count} minutes", minutes)

    def seats(self) -> str:
        if not (self._simulation and (odds := self._simulation.odds)):
            return ""
        worst, best = (round(100 * chance) for chance in (min(odds.win), max(odds.win)))
        if max(odds.win_margins) > _WIDEST_USEFUL_MARGIN:
            return _("A spin for the first roll gives everyone the same chance.")
        words = _("Seats hardly matter: each wins {least} to {most} of games.")
        if worst == best:
            words = _("Seats hardly matter: each wins about {most} of games.")
        return words.format(least=formats.percent(worst), most=formats.percent(best))
