"""Near the time limit, and at it, the room is offered Hurry up."""

from functools import partial

from lcr_game.base.language import _, counted
from lcr_game.party import programme
from lcr_game.party.shown import Shown
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import Answer, Ask, To


def question(context: Context) -> Ask:
    clock, minutes = context.clock, context.clock.minutes_left

    def keep_going() -> None:
        clock.has_warned = True
        if not minutes:
            context.change(finish_minutes=0)

    if clock.can_finish:
        hurrying = _("Hurry up rolls the dice for you, until the showdown.")
        news = [_still_to_play(context.audience.knows), hurrying]
        way_out = Answer(_("Hurry up"), partial(context.routes.append, To.HURRY_UP))
    else:
        news = [_("With these rules the game may never end, so it can't be finished for you.")]
        way_out = Answer(_("Finish the evening"), partial(context.routes.append, To.FINISH))
    if minutes:
        title = counted("{count} minute left", "{count} minutes left", minutes)
    else:
        title = _("Time's up")
        news.append(_("If you keep going, there is no time limit."))
    return Ask(title, " ".join(news), [Answer(_("Keep going"), keep_going), way_out])


def _still_to_play(shown: Shown) -> str:
    state = shown.game_under_way
    if later := len(programme.tables_to_come(shown.evening)):
        games = later + (state is not None)
        return counted(
            "{count} game is still to be won.", "{count} games are still to be won.", games
        )
    holders = len(state.holders) if state else 0
    return counted("{count} player still has chips.", "{count} players still have chips.", holders)
