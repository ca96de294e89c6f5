"""The sheet that each route opens."""

from collections.abc import Callable

from lcr_game.ui.screens import routes
from lcr_game.ui.screens.closing.settle_up import SettleUp, WhoPaysForWhom
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.family.backups import Backups
from lcr_game.ui.screens.family.guest_book import GuestBookSheet
from lcr_game.ui.screens.menus.fairness import Fairness
from lcr_game.ui.screens.menus.more import More
from lcr_game.ui.screens.menus.pause import Pause
from lcr_game.ui.screens.menus.settings import SettingsSheet, SoundSheet
from lcr_game.ui.screens.menus.unlock import Unlock
from lcr_game.ui.screens.menus.working import Working
from lcr_game.ui.screens.photos.group_photo import GroupPhoto
from lcr_game.ui.screens.photos.matched_photos import MatchedPhotos
from lcr_game.ui.screens.photos.own_photo import OwnPhoto
from lcr_game.ui.screens.play.everyone import Everyone
from lcr_game.ui.screens.play.farewell import Farewell
from lcr_game.ui.screens.play.latecomer import Latecomer
from lcr_game.ui.screens.play.leaver import Leaver
from lcr_game.ui.screens.play.time_is_short import TimeIsShort
from lcr_game.ui.screens.results.scoreboard import Scoreboard
from lcr_game.ui.screens.routes import Route, To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.screens.set_up.guest_card import GuestCard
from lcr_game.ui.screens.set_up.guest_pickers import FirstRollerPicker, ReturningGuests, SeatedList
from lcr_game.ui.screens.set_up.house_rules import HouseRules
from lcr_game.ui.screens.set_up.spoken_name import SpokenName
from lcr_game.ui.screens.set_up.stakes import StakesSheet
from lcr_game.ui.screens.set_up.time_limit import TimeLimit
from lcr_game.ui.screens.set_up.ways_to_play import WaysToPlay
from lcr_game.ui.screens.welcome.about import About, Licence, Licences
from lcr_game.ui.screens.welcome.languages import Languages
from lcr_game.ui.screens.welcome.rules_page import RulesPage

_PLAIN: dict[To, Callable[[Context], Sheet]] = {
    To.PAUSE: Pause,
    To.MORE: More,
    To.LANGUAGES: Languages,
    To.LEAVER: Leaver,
    To.SETTINGS: SettingsSheet,
    To.SOUND: SoundSheet,
    To.RULES: RulesPage,
    To.SCORES: Scoreboard,
    To.FAIRNESS: Fairness,
    To.UNLOCK: Unlock,
    To.ABOUT: About,
    To.LICENCES: Licences,
    To.EVERYONE: Everyone,
    To.LATECOMER: Latecomer,
    To.GUEST_BOOK: GuestBookSheet,
    To.BACKUPS: Backups,
    To.WAYS_TO_PLAY: WaysToPlay,
    To.TIME_LIMIT: TimeLimit,
    To.TIME_IS_SHORT: TimeIsShort,
    To.HOUSE_RULES: HouseRules,
    To.STAKES: StakesSheet,
    To.SEATED_GUESTS: SeatedList,
    To.RETURNING_GUESTS: ReturningGuests,
}


def sheet_for(route: Route, context: Context) -> Sheet:
    match route:
        case routes.EditGuest(guest_id, in_game):
            return GuestCard(context, guest_id, in_game=in_game)
        case routes.SayGoodbye(guest_id):
            return Farewell(context, guest_id)
        case routes.TakeOver():
            return Latecomer(context, route)
        case routes.SettleUp():
            return SettleUp(context, route)
        case routes.Households(evening):
            return WhoPaysForWhom(context, evening)
        case routes.SayName(guest_id):
            return SpokenName(context, guest_id)
        case routes.FramePhoto(guest_id, path):
            return OwnPhoto(context, guest_id, path)
        case routes.GroupPhoto(source):
            return GroupPhoto(context, source)
        case routes.MatchPhotos(paths):
            return MatchedPhotos(context, paths)
        case routes.PickFirstRoller(pick, advice):
            return FirstRollerPicker(context, pick, advice)
        case routes.ReviewList(readings):
            # Imported late, like all of guest_lists, so that the window opens sooner.
            from lcr_game.ui.screens.set_up.list_review import ListReview

            return ListReview(context, readings)
        case routes.ReadLicence(name):
            return Licence(context, name)
        case routes.Work():
            return Working(context, route)
        case To():
            return _PLAIN[route](context)
    raise ValueError(f"{route} opens no sheet.")
