"""Asks whether a typed name is the past guest, where the table leaves that in doubt."""

from collections.abc import Callable
from functools import partial

from lcr_game.base import names
from lcr_game.base.language import _
from lcr_game.party.party import Party
from lcr_game.party.people.guests import Guest, GuestBook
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
    if doubt.namesake and _would_replace(party, doubt.seated, doubt.namesake):
        detail += " " + _("If so, the new photo or recording replaces the old one.")
    title = _("Is this {name}?").format(name=name)
    go(Ask(title, detail.format(name=name), answers, doubt.namesake))


def seat_of(guest: Guest | None, book: GuestBook) -> str | None:
    """The id in their seat now. It is another if their name has been taken for someone else."""
    if guest is None or guest.id in book.seats:
        return guest.id if guest else None
    return next((each.id for each in book.seated if names.same_name(each.name, guest.name)), None)


def _would_replace(party: Party, seated: Guest, namesake: Guest) -> bool:
    kinds = (party.likenesses.photo_of, party.likenesses.recording_of)
    return seated != namesake and any(of(seated.id) and of(namesake.id) for of in kinds)
