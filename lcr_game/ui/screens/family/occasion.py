"""Which earlier evenings were of today's occasion, and who is defending its title."""

import copy
from datetime import date

from lcr_game.party.games.evening import Evening
from lcr_game.party.scores.past import Past, Recap
from lcr_game.ui.render.theme import BY_DATE, Theme, choose_theme

_NEAR_DAYS = 14  # outside the seasons, such as a birthday or a summer holiday
_MOST_CROWNS = 4


def season(today: date) -> Theme | None:
    theme = choose_theme(BY_DATE, today)
    return theme if theme.season else None


def year_by_year(past: Past, today: date) -> list[Recap]:
    def is_near(day: date) -> bool:
        return ((today - day).days + _NEAR_DAYS) % 365.25 <= 2 * _NEAR_DAYS

    theme = season(today)
    return past.year_by_year(today, theme.in_season if theme else is_near)


def defending_champions(
    past: Past, today: date, apart_from: Evening | None = None
) -> frozenset[str]:
    """Those of this occasion's last year or, if it has had none, of the last occasion of all."""
    if apart_from:  # which is among the past once it has ended
        past = copy.copy(past)
        past.recaps = [recap for recap in past.recaps if recap.at != int(apart_from.began)]
    if not past.recaps:
        return frozenset()
    latest = (year_by_year(past, today) or year_by_year(past, past.recaps[0].day))[:1]
    champions = [guest.id for recap in latest for guest in recap.champions if not guest.ready_made]
    return frozenset(champions if len(champions) <= _MOST_CROWNS else ())
