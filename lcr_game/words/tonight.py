"""What has been chosen for the evening, in words: how long it takes, and what it can cost."""

from lcr_game.base.language import _, counted
from lcr_game.engine import Rules, house_rules
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.plan import Forecast
from lcr_game.words import phrases, prizes


def in_a_line(forecast: Forecast) -> str:
    """Such as "3 games, for fun: 15 minutes". A screen has the forecast from its context."""
    settings = forecast.settings
    choices = [_plan(forecast), _played_for(settings.stakes)]
    if own := _own_rules(settings.rules):
        choices.append(_("house rules") if own[1:] else own[0])
    if settings.real_dice:
        choices.append(_("real dice"))
    if length := _length(forecast):
        return _("{choices}: {length}").format(choices=", ".join(choices), length=length)
    return ", ".join(choices)


def games(count: int) -> str:
    return counted("{count} game", "{count} games", count)


def _plan(forecast: Forecast) -> str:
    if forecast.settings.heats is not None:
        return _("Heats")
    return games(forecast.games) if forecast.games else _("Against the clock")


def _played_for(stakes: Stakes) -> str:
    match stakes.kind:
        case StakeKind.MONEY:
            return prizes.played_for(stakes)
        case StakeKind.TREATS:
            return _("for treats")
        case StakeKind.PRIZES:
            return _("for prizes")
        case StakeKind.GIFTS:
            return _("for gifts")
    return _("for fun")


def _own_rules(rules: Rules) -> list[str]:
    """The kind of dice is no rule, to the host."""
    chips = [phrases.chips(rules.starting_chips)] * (rules.starting_chips != Rules.starting_chips)
    return [_(r.title) for r in house_rules.in_force(rules) if not r.keeps_classic_odds] + chips


def _length(forecast: Forecast) -> str:
    if forecast.is_too_few_for_heats:
        return _("too few players")
    if forecast.may_never_end:
        return _("may never end")
    if not forecast.minutes:
        return ""
    minutes = min(forecast.minutes, forecast.minutes_left or forecast.minutes)
    return phrases.time_left(minutes) if forecast.has_begun else phrases.minutes(minutes)
