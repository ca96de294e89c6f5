"""What is shown on the way out: anything that would be lost, and anything still owed."""

from collections.abc import Sequence

from lcr_game.base.language import _
from lcr_game.party.scores import tab
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.menus.question import Question
from lcr_game.ui.screens.routes import Answer, Ask, To
from lcr_game.ui.screens.screen import Screen


class Quitting:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._asked: Screen | None = None

    def last_word(self, route: To, screens: Sequence[Screen]) -> Screen | None:
        """With none, the game closes. Closing the window a second time is an answer too."""
        context = self._context
        if route != To.ASK_TO_QUIT and screens[-1] is self._asked:
            return None
        would_lose = context.party.files.would_lose_anything()
        if not (would_lose or context.is_locked) and self._has_unseen_debts(screens):
            from lcr_game.ui.screens.closing.settle_up import SettleUp

            return SettleUp(context, context.party.evening, To.QUIT)
        if not (would_lose or route == To.ASK_TO_QUIT):
            return None
        answers = [
            Answer(_("Keep playing")),
            Answer(_("Quit"), lambda: context.routes.append(To.QUIT)),
        ]
        self._asked = Question(context, Ask(_("Quit for now?"), self._detail(would_lose), answers))
        return self._asked

    def _has_unseen_debts(self, screens: Sequence[Screen]) -> bool:
        evening = self._context.party.evening
        is_on_show = any(screen.shows_payments_of is evening for screen in screens)
        return not is_on_show and bool(tab.to_ask_for(self._context.audience.knows.evening))

    def _detail(self, would_lose: bool) -> str:
        party = self._context.party
        if not would_lose:
            return _("Everything is saved. You can go on from here next time.")
        if party.evening.games or party.last_evening:
            return _(
                "Tonight's games could not be saved. The scores, and who owes whom, will be lost."
            )
        return _("The guests and settings could not be saved, so the changes will be lost.")
