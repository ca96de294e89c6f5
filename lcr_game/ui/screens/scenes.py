"""The screen for each scene of the evening. It is imported only once the title is up."""

from lcr_game.party.scene_order import Due
from lcr_game.ui.screens.between.between_games import BetweenGames
from lcr_game.ui.screens.between.cards import Cards
from lcr_game.ui.screens.between.the_plan import ThePlan
from lcr_game.ui.screens.between.twist_lesson import TwistLesson
from lcr_game.ui.screens.closing.ceremony import Ceremony
from lcr_game.ui.screens.closing.entrance import Entrance
from lcr_game.ui.screens.play.heats import Heats
from lcr_game.ui.screens.results.places import Places
from lcr_game.ui.screens.routes import Open

SCENES = {
    Due.PLAN: Open(ThePlan),
    Due.HEATS: Open(Heats),
    Due.TWIST_LESSON: Open(TwistLesson),
    Due.ENTRANCE: Open(Entrance),
    Due.PLACES: Open(Places, is_news=True),
    Due.NEWS: Open(BetweenGames, is_news=True),
    Due.STANDINGS: Open(BetweenGames, is_news=False),
    Due.CARDS: Open(Cards),
    Due.CEREMONY: Open(lambda context: Ceremony(context, context.host.evening)),
}
PLACES_AGAIN = Open(Places, is_news=False)
