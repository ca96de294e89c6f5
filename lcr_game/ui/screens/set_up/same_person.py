"""Asks whether a typed name is the past guest, where the table leaves that in doubt."""

from collections.abc import Callable
from functools import partial

from lcr_game.base.language import _
from lcr_game.party.party import Party
from lcr_game.ui.screens.routes import Answer, Ask, Route, Work


def ask(party: Party, go: Callable[[Route], object], then: Callable[[], object]) -> None:
    """Calls `then` once no name at the table is a guess, unless the host goes back."""
    recognition, again = party.recognition, partial(ask, party, go, then)
    if recognition.must_wait:
        go(Work(_("Reading the earlier evenings"), party.past.reading(), lambda _end: again()))
        return
    doubt = next(iter(recognition.doubts), None)
    if doubt is None:
        recognition.decide_all()
        then()
        return

    def decide(is_returning: bool) -> None:
        recognition.decide(doubt, is_returning=is_returning)
        again()

    name = doubt.seated.name
    answers = [
        Answer(_("Go back")),
        Answer(_("The same person"), partial(decide, True)),
        Answer(_("Someone new"), partial(decide, False)),
    ]
    detail = _("Someone called {name} has been here before. Is it the same person?")
    title = _("Is this {name}?").format(name=name)
    go(Ask(title, detail.format(name=name), answers, doubt.namesake))
