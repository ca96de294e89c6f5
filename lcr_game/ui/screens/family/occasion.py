"""Which of a party's evenings were of today's occasion, and who is defending its title."""

from datetime import date

from lcr_game.party.party import Party
from lcr_game.party.scores.parties import PartyHistory
from lcr_game.party.scores.recap import Recap
from lcr_game.ui.render.theme import BY_DATE, Theme, choose_theme

_NEAR_DAYS = 14  # outside the seasons, such as a birthday or a summer holiday
_MOST_CROWNS = 4


def season(today: date) -> Theme | None:
    theme = choose_theme(BY_DATE, today)
    return theme if theme.season else None


def year_of(day: date) -> int:
    """A New Year's party belongs to the year that it sees in."""
    theme, new_year = season(day), date(day.year + 1, 1, 1)
    return day.year + bool(theme and theme.in_season(new_year) and day.month == 12)


def year_by_year(history: PartyHistory, today: date) -> list[Recap]:
    def is_near(day: date) -> bool:
        return ((today - day).days + _NEAR_DAYS) % 365.25 <= 2 * _NEAR_DAYS

    theme = season(today)
    return history.year_by_year(today, theme.in_season if theme else is_near)


def defending_champions(history: PartyHistory, today: date) -> frozenset[str]:
    """Those of this occasion's last year or, if it has had none, of the last occasion of all."""
    if not (won := history.won_evenings):
        return frozenset()
    latest = (year_by_year(history, today) or year_by_year(history, won[0].day))[:1]
    champions = [guest.id for recap in latest for guest in recap.champions if not guest.ready_made]
    return frozenset(champions if len(champions) <= _MOST_CROWNS else ())


def defending_tonight(party: Party, today: date) -> frozenset[str]:
    return defending_champions(party.past.party_of(party.evening.guests.values()), today)
