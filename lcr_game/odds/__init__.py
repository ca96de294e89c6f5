"""Who wins from a position, and how soon. See docs/odds.md."""

from lcr_game.odds.exact import solve
from lcr_game.odds.result import Odds, OddsError
from lcr_game.odds.simulation import simulate

__all__ = ["Odds", "OddsError", "simulate", "solve"]
