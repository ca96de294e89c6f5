"""What has been chosen for the evening, in words: how long it takes, and what it can cost."""

from collections.abc import Collection

from lcr_game.base import formats
from lcr_game.base.language import _, counted
from lcr_game.engine import Rules, house_rules
from lcr_game.party.games.bracket import table_sizes
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.plan import Forecast
from lcr_game.words import phrases, prizes
from lcr_game.words import rules as rule_words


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


def our_rules(rules: Rules) -> str:
    own = _own_rules(rules)
    if own[1:]:
        return _("Our rules: {count} changes").format(count=len(own))
    return _("Our rules: {rule}").format(rule=own[0] if own else _("Classic"))


def length_and_cost(forecast: Forecast) -> str:
    """Such as "About 15 minutes, and $9.00 each at most"."""
    if forecast.is_too_few_for_heats:
        return _("Too few for heats")
    if forecast.may_never_end:
        return _("May never end!")
    if not forecast.minutes:
        return _cost(forecast)
    length = counted("About {count} minute", "About {count} minutes", forecast.minutes)
    if forecast.has_begun:
        length = counted(
            "About {count} more minute", "About {count} more minutes", forecast.minutes
        )
    cost = _cost(forecast)
    return _("{length}, and {cost}").format(length=length, cost=cost) if cost else length


def note(forecast: Forecast, with_quick_dice: Forecast | None) -> str:
    """The most pressing thing that the cards don't show. Quick dice are suggested if they suit."""
    settings = forecast.settings
    if forecast.may_never_end:
        return _("With these rules, the pot is taken faster than it fills.")
    if _may_pay_again(forecast):
        return rule_words.stakes_warning(settings.rules)
    if forecast.may_not_fit and with_quick_dice and not with_quick_dice.may_not_fit:
        return _("That may not fit in the time. With quick dice, from Our rules, it would.")
    if forecast.may_not_fit:
        return _("That may not fit in the time. You'll be asked whether to hurry up.")
    if settings.stakes.is_for_presents and forecast.games != 1 and settings.heats is None:
        return _("Prizes and gifts are handed out after every game, so have enough of them.")
    if settings.real_dice and settings.rules.quick and not settings.rules.pips:
        return _("Quick dice need a second C, so use ordinary dice or the TV's.")
    if forecast.is_mid_game:
        return _("The game under way keeps its own rules and stakes.")
    if settings.heats is not None:
        return _heats(forecast) if forecast.minutes else ""
    if settings.stakes.is_for_presents:
        return _("It is one game, so that each prize or gift is handed out once.")
    return ""


def side_effects(before: Forecast, after: Forecast, chosen: Collection[str]) -> str:
    """What has followed from choosing the settings of these names, so that none of it is unseen."""
    was, now, also = before.settings, after.settings, []
    if now.easy_to_see_and_hear != was.easy_to_see_and_hear:
        also.append(
            _("large print, strong colours, a slow pace, no music")
            if now.easy_to_see_and_hear
            else _("the usual print, colours, pace, music")
        )
    if now.has_arrows != was.has_arrows and "arrow_dice" not in chosen:
        also.append(_("arrows on the dice") if now.has_arrows else _("letters on the dice"))
    if now.has_picks(after.seated) != was.has_picks(after.seated) and "picks" not in chosen:
        also.append(_("cheering") if now.has_picks(after.seated) else _("no cheering"))
    if after.games and after.games != before.games and not {"games", "heats"} & {*chosen}:
        also.append(games(after.games))
    return _("That also means {things}.").format(things=formats.listed(also)) if also else ""


def _may_pay_again(forecast: Forecast) -> bool:
    """In heats, everyone pays once whatever the rules."""
    settings = forecast.settings
    return bool(
        settings.stakes and settings.heats is None and rule_words.stakes_warning(settings.rules)
    )


def _cost(forecast: Forecast) -> str:
    stakes, chips = forecast.settings.stakes, forecast.settings.rules.starting_chips
    if not stakes:
        return ""
    if _may_pay_again(forecast):
        return _("{amount} or more each, per game").format(amount=phrases.worth(chips, stakes))
    if forecast.has_begun or not forecast.games:
        return _("{amount} each, per game").format(amount=phrases.worth(chips, stakes))
    return _("{amount} each at most").format(amount=phrases.worth(chips * forecast.games, stakes))


def _heats(forecast: Forecast) -> str:
    settings = forecast.settings
    sizes = table_sizes(forecast.seated, settings.heats or 0, settings.stakes.places)
    words = _("{heats} heats of {most}, then a final.")
    if min(sizes) < max(sizes):
        words = _("{heats} heats of {least} or {most}, then a final.")
    return words.format(heats=len(sizes), least=min(sizes), most=max(sizes))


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
