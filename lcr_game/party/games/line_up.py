"""The checks that a game must pass before it starts, and its result once it is won."""

from dataclasses import replace

from lcr_game.base.language import _, counted
from lcr_game.base.mistake import Mistake
from lcr_game.engine import Game
from lcr_game.engine.places import finishing_order
from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party.games import records as rec
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.played import chips_put_up
from lcr_game.party.games.stakes import StakeKind, Stakes


def require_players(seated: int, prizes: int = 0) -> None:
    if seated < MIN_PLAYERS:
        raise Mistake(
            counted(
                "A game needs at least {count} player, not {seated}.",
                "A game needs at least {count} players, not {seated}.",
                MIN_PLAYERS,
                seated=seated,
            )
        )
    if prizes > seated:
        too_many = _("There are more prizes than players: {prizes} for {seated}.")
        raise Mistake(too_many.format(prizes=prizes, seated=seated))


def in_tonights_currency(stakes: Stakes, evening: Evening) -> Stakes:
    currency = evening.currency
    if not (stakes and currency):
        return stakes
    if stakes.kind != currency.kind:
        raise Mistake(
            _("This evening is played for money; end it first to change that.")
            if currency.kind == StakeKind.MONEY
            else _("This evening is played for treats; end it first to change that.")
        )
    return replace(stakes, sign=currency.sign)


def result_of(game: Game, evening: Evening) -> rec.Won:
    start, bracket = evening.games[-1].start, evening.bracket
    places, put_up = finishing_order(game), chips_put_up(game)
    if start.is_final and bracket:
        places, put_up = places + bracket.also_rans(game.start.players), bracket.put_up()
    pot = start.stakes.worth(sum(put_up.values()))
    payouts = start.stakes.shared(pot, len(places)) if evening.games[-1].counts else []
    return rec.Won(start.number, places[0], put_up, tuple(places), tuple(payouts))
