"""Shows once more what an evening left unpaid."""

from functools import partial

from lcr_game.party.games.evening import Evening
from lcr_game.party.games.records import Reminded
from lcr_game.party.scores import tab
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.context import Context
from lcr_game.words import paying


class Reminder:
    def __init__(self, context: Context) -> None:
        self._context, self._party = context, context.party
        self._seen: set[int] = set()  # These evenings need no reminder until the next start.

    def note_seen(self, evening: Evening) -> None:
        """Its payments are on show. That counts only once no game can add to them."""
        if evening is not self._party.evening or self._context.host.programme.progress.is_over:
            self._seen.add(evening.number)

    def note_reopened(self, evening: Evening) -> None:
        self._seen.discard(evening.number)

    def due(self) -> routes.Route | None:
        # The evening that has just been cleared is not among the recaps until some frames later.
        latest = self._party.last_evening
        if latest and latest.number not in self._seen:
            self._seen.add(latest.number)
            if tab.to_ask_for(latest) and not latest.was_reminded:
                return routes.Answered(partial(self._show, latest))
        for recap in self._party.past.evenings:
            if recap.is_unpaid and not recap.was_reminded and recap.number not in self._seen:
                self._seen.add(recap.number)
                reading = self._party.past_evening(recap.number)
                return routes.Work(paying.heading(recap.currency), reading, self._show)
        return None

    def _show(self, evening: Evening) -> None:
        self._context.routes.append(routes.Open(routes.To.SETTLE_UP.screen, evening))
        self._party.record_in(evening, Reminded())
