"""What the host is asked before a game costs anything to someone who isn't there to agree."""

from collections.abc import Callable, Sequence

from lcr_game.base import formats
from lcr_game.base.language import _, counted
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.party import Party
from lcr_game.party.people.guests import Guest
from lcr_game.ui.screens.routes import Answer, Ask
from lcr_game.ui.widgets.controls import Action

_MOST_NAMED = 4


def ask(party: Party, stakes: Stakes, start: Action, show: Callable[[Ask], object]) -> None:
    """Starts at once if there is nothing to ask."""
    away = [guest for guest in party.guests.seated if guest.plays_itself and not guest.ready_made]

    def go_on() -> None:
        if warning := ready_made_warning(party, stakes):
            answers = [Answer(_("Go back")), Answer(_("Play anyway"), start)]
            show(Ask(_("Not everyone is a real guest"), warning, answers))
        else:
            start()

    def are_back() -> None:
        for guest in away:
            party.guests.set_plays_itself(guest.id, False)
        go_on()

    def sit_out() -> None:
        party.guests.remove(*(guest.id for guest in away))
        go_on()

    if not (stakes and away):
        go_on()
        return
    title = counted(
        "{names} has stepped out", "{names} have stepped out", len(away), names=_named(away)
    )
    answers = [
        Answer(_("Go back")),
        Answer(_("They're back"), are_back),
        Answer(_("They sit out"), sit_out),
        Answer(_("Play for them"), go_on),
    ]
    show(
        Ask(
            title,
            _("This game has stakes, and a seat that plays itself pays like any other."),
            answers,
        )
    )


def ready_made_warning(party: Party, stakes: Stakes) -> str:
    """Empty once they have all been staked tonight."""
    for_money = (
        game.start for game in party.evening.games if game.start.stakes.kind == StakeKind.MONEY
    )
    staked = {guest.id for start in for_money for guest in start.guests}
    new = [guest for guest in party.guests.seated if guest.ready_made and guest.id not in staked]
    if stakes.kind != StakeKind.MONEY or not new:
        return ""
    return counted(
        "{names} is a ready-made player, and will owe or be owed real money.",
        "{names} are ready-made players, and will owe or be owed real money.",
        len(new),
        names=_named(new),
    )


def _named(guests: Sequence[Guest]) -> str:
    names, rest = [guest.name for guest in guests], len(guests) - _MOST_NAMED + 1
    if rest > 1:
        names[-rest:] = [counted("{count} other", "{count} others", rest)]
    return formats.listed(names)
