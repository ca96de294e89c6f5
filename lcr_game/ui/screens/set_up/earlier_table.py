"""Set-up's offer to seat everyone as they sat last time, or at this occasion last year."""

from datetime import date

from lcr_game.base.language import _
from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party.party import Party
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores.recap import Recap
from lcr_game.ui.screens.family import occasion


class EarlierTable:
    def __init__(self, party: Party) -> None:
        self._party = party
        self.label = ""
        self._recap: Recap | None = None
        self.guests: list[Guest] = []  # It is empty if there is nothing to offer.

    def look_back(self, today: date) -> None:
        party, self.guests = self._party, []
        if party.evening.has_begun:
            return
        history = party.whose_table.history
        seated = {guest for guest in party.guests.seated if not guest.ready_made}
        offers = [(recap, _("All from last time")) for recap in history.evenings[:1]]
        for recap in occasion.year_by_year(history, today):
            if years := round((today - recap.day).days / 365.25):
                earlier = _("The table of {year}").format(year=occasion.year_of(recap.day))
                offers.append((recap, _("Last year's table") if years == 1 else earlier))
                break
        if any(guest.id not in history.members for guest in seated):
            return  # A click would unseat someone new, whose name has just been typed.
        for recap, label in offers:
            table = party.whose_table.still_known(recap)
            if len(table) >= MIN_PLAYERS and set(table) != seated:
                self._recap, self.label, self.guests = recap, label, table
                return

    def seat(self) -> None:
        assert self._recap
        self._party.whose_table.seat_again(self._recap)
