"""The screens that the navigation imports only once the title is up."""

from lcr_game.ui.screens.between.between_games import BetweenGames
from lcr_game.ui.screens.between.cards import Cards
from lcr_game.ui.screens.between.twist_lesson import TwistLesson
from lcr_game.ui.screens.closing.ceremony import Ceremony
from lcr_game.ui.screens.closing.entrance import Entrance
from lcr_game.ui.screens.closing.offer import GrandFinalOffer
from lcr_game.ui.screens.family.hall_of_fame import HallOfFame
from lcr_game.ui.screens.play.heats import Heats
from lcr_game.ui.screens.results.places import Places
from lcr_game.ui.screens.welcome.demonstration import Demonstration

__all__ = [
    "BetweenGames",
    "Cards",
    "Ceremony",
    "Demonstration",
    "Entrance",
    "GrandFinalOffer",
    "HallOfFame",
    "Heats",
    "Places",
    "TwistLesson",
]
