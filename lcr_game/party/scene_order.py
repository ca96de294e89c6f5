"""Which scene follows which. The window only shows what these functions say is due."""

from enum import Enum, auto

from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.stakes import StakeKind
from lcr_game.party.host import Host
from lcr_game.party.programme import Fixture, Round
from lcr_game.party.shown import Shown


class Due(Enum):
    TITLE = auto()
    SET_UP = auto()
    PLAN = auto()
    HEATS = auto()
    TWIST_LESSON = auto()
    ENTRANCE = auto()  # It opens the grand final.
    TABLE = auto()
    PLACES = auto()
    NEWS = auto()  # The game's moments and stars lead up to the standings.
    STANDINGS = auto()
    CARDS = auto()
    NEXT_GAME = auto()
    GRAND_FINAL_OFFER = auto()
    CEREMONY = auto()
    GOOD_NIGHT = auto()
    QUIT = auto()


def on_starting(fixture: Fixture) -> list[Due]:
    """The scenes that lead up to a game, in order. Each goes on by `To.OPENING`."""
    if fixture.round == Round.DEAL:
        return [Due.HEATS]
    is_due = {
        Due.TWIST_LESSON: bool(fixture.twist),
        Due.ENTRANCE: fixture.round == Round.GRAND_FINAL,
        Due.TABLE: True,
    }
    return [scene for scene in is_due if is_due[scene]]


def on_carrying_on(shown: Shown) -> Due:
    evening = shown.evening
    if not evening.has_begun:  # The day in which it could be continued has just run out.
        return Due.TITLE
    if shown.progress.is_over:
        return on_closing(evening)
    if evening.is_between_heats:
        return Due.HEATS
    return Due.TABLE if evening.under_way else Due.STANDINGS


def after_the_game(shown: Shown) -> Due:
    """The places are told if more than the winner gets something."""
    stakes = shown.played.start.stakes
    has_more_to_tell = stakes.places > 1 or stakes.kind == StakeKind.GIFTS
    if shown.played.counts and has_more_to_tell:
        return Due.PLACES
    is_between_games = shown.played.counts and not shown.progress.is_over
    return Due.NEWS if is_between_games else on_carrying_on(shown)


def after_the_places(shown: Shown) -> Due:
    is_news = not (shown.progress.is_over or is_the_only_game(shown))
    return Due.NEWS if is_news else on_carrying_on(shown)


def is_the_only_game(shown: Shown) -> bool:
    """Its winner has been hailed already, so a throne for them would be no news."""
    return (shown.progress.games, shown.progress.games_left) == (1, 0)


def after_the_standings(host: Host, *, is_locked: bool) -> Due:
    """Cards are offered only if somebody is there to pick one."""
    if host.party.follow_the_clock():
        return Due.TITLE
    settings, programme = host.settings, host.programme
    is_unattended = settings.autoplay or programme.runs_itself or is_locked
    is_one_table = settings.heats is None and len(host.guests.seats) >= MIN_PLAYERS
    has_cards = settings.offers_twists and is_one_table and programme.who_chooses()
    return Due.CARDS if has_cards and not is_unattended else Due.NEXT_GAME


def next_game(host: Host) -> Fixture | Due:
    """The game to start, or what is due instead if there can be none."""
    if not host.evening.is_unfinished and host.party.follow_the_clock():
        return Due.TITLE
    if (fixture := host.programme.next_up()) is None:
        return Due.QUIT
    if fixture.is_fresh and len(fixture.players) < max(MIN_PLAYERS, fixture.stakes.places):
        return Due.SET_UP
    return fixture


def on_finishing(host: Host) -> Due:
    """A grand final that the host is giving up is not offered again."""
    evening = host.evening
    is_giving_it_up = evening.under_way and host.played.start.is_grand_final
    if host.programme.grand_final() and not (host.programme.progress.is_over or is_giving_it_up):
        return Due.GRAND_FINAL_OFFER
    return on_closing(evening)


def on_closing(evening: Evening) -> Due:
    return Due.CEREMONY if evening.won_games else Due.GOOD_NIGHT
