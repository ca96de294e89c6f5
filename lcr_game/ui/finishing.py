"""What the host is asked on finishing the evening before its plan is played out."""

from functools import partial

from lcr_game.base.language import _
from lcr_game.party import scene_order
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import Answer, Ask, Route, To
from lcr_game.words import paying


def question(context: Context) -> Route:
    def go_on() -> None:
        context.audience.catch_up()
        context.routes.append(scene_order.on_finishing(context.host))

    shown = context.audience.knows
    if shown.has_dice_in_the_air:
        detail = _("The last roll counts. If nobody has won, the game costs nobody anything.")
        stakes = shown.evening.stakes_in_force
        if stakes and stakes.is_cash:  # What to hand back depends on that roll.
            context.audience.catch_up()
            return question(context)
    elif shown.evening.is_unfinished:
        detail = " ".join([_("The game under way is given up."), paying.giving_up(shown.evening)])
    elif context.host.programme.grand_final():  # Its offer is question enough.
        return offer_of_the_final(context)
    else:
        detail = _(
            "It's time for the podium and the awards. The next game starts the scores afresh."
        )
    answers = [Answer(_("Keep playing")), Answer(_("Finish it"), go_on)]
    return Ask(_("Finish the evening?"), detail, answers)


def offer_of_the_final(context: Context) -> Ask:
    leader, *equals = (row.guest for row in context.audience.knows.standings if row.is_champion)
    crown = _("Crown the leaders now") if equals else _("Crown {name} now").format(name=leader.name)
    answers = [
        Answer(_("Keep playing")),
        Answer(crown, partial(context.routes.append, To.CEREMONY)),
        Answer(_("Play the grand final"), partial(context.routes.append, To.GRAND_FINAL)),
    ]
    detail = _("One last game for everyone, and its stars count double.")
    return Ask(_("Finish with a grand final?"), detail, answers, None if equals else leader)
