"""The album's questions before a past guest is forgotten, or merged with a duplicate."""

from functools import partial

from lcr_game.base import names
from lcr_game.base.chore import Steps
from lcr_game.base.language import _
from lcr_game.party import keeping
from lcr_game.party.people.guests import Guest
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import Answer, Ask


def before_forgetting(context: Context, guest: Guest) -> Ask:
    detail = _(
        "Their name, photo and recording are erased for good. "
        "Their evenings will show a nameless guest. "
        "Backups and keepsakes made earlier still have them."
    )
    evenings = context.party.past.evenings
    if any(recap.is_unpaid and guest.id in recap.seats for recap in evenings):
        detail = " ".join([_("An evening that they played is not all paid yet."), detail])
    for recap in evenings:
        if recap.name and names.plain(guest.name) in names.plain(recap.name):
            kept = _("So does the evening “{evening}”, until you rename it.")
            detail = f"{detail} {kept.format(evening=recap.name)}"
            break
    forget = partial(_do, context, keeping.forget(context.party, guest.id))
    answers = [Answer(_("Keep them")), Answer(_("Forget for good"), forget)]
    return Ask(_("Forget {name}?").format(name=guest.name), detail, answers)


def before_merging(context: Context, duplicate: Guest, kept: Guest) -> routes.Work:
    """Two who can't be merged are refused before anyone is asked to make sure."""
    steps = keeping.try_merging(context.party, duplicate.id, kept.id)
    question = _question_of_merging(context, duplicate, kept)
    return routes.Work(
        _("Going through the evenings"), steps, lambda _none: context.routes.append(question)
    )


def _question_of_merging(context: Context, duplicate: Guest, kept: Guest) -> Ask:
    likenesses = context.party.likenesses
    told = [_("{other} gets all the wins and evenings of {name}. This can't be undone.")]
    if any(
        likeness_of(kept.id) and likeness_of(duplicate.id)
        for likeness_of in (likenesses.photo_of, likenesses.recording_of)
    ):
        told.append(_("Where both have a photo or a recording, that of {name} is erased."))
    detail = " ".join(told).format(name=duplicate.name, other=kept.name)
    merge = partial(_do, context, keeping.merge(context.party, duplicate.id, kept.id))
    answers = [Answer(_("Go back")), Answer(_("Merge"), merge)]
    return Ask(_("One and the same person?"), detail, answers)


def _do(context: Context, steps: Steps[None]) -> None:
    context.routes.append(
        routes.Work(_("Going through the evenings"), steps, lambda _none: context.play("chip"))
    )
