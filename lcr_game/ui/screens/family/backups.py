"""The album's steps for putting everything into one file, and for bringing it back."""

from functools import partial
from pathlib import Path

from lcr_game.base import formats
from lcr_game.base.chore import Steps
from lcr_game.base.language import _, number
from lcr_game.party import keeping
from lcr_game.party.storage import Restored
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.closing.keepsakes import saved_notice
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import Answer, Ask


def back_up(context: Context) -> None:
    steps, go = keeping.back_up(context.party), context.routes.append
    go(routes.Work(_("Backing up"), steps, lambda path: go(saved_notice(path))))


def offer_to_restore(context: Context, backup: Path) -> None:
    """It is tried first, so that the question can name anyone whom it would take away."""
    steps = keeping.try_restoring(context.party, backup)
    context.routes.append(
        routes.Work(_("Reading the backup"), steps, partial(_ask, context, backup))
    )


def _ask(context: Context, backup: Path, tried: Restored) -> None:
    told = [_("“{file}” adds what this computer lacks.").format(file=backup.name)]
    if tried.forgotten:
        erases = _("It also erases {names} for good, as was done before the backup.")
        told.append(erases.format(names=formats.listed(tried.forgotten)))
    if tried.merged:
        merges = _("It also merges {names} with another entry, as was done before the backup.")
        told.append(merges.format(names=formats.listed(tried.merged)))
    restore = routes.Work(
        _("Restoring"), _restoring(context, backup), partial(_say_restored, context)
    )
    answers = [Answer(_("Go back")), Answer(_("Restore"), partial(context.routes.append, restore))]
    context.routes.append(Ask(_("Restore this backup?"), " ".join(told), answers))


def _restoring(context: Context, backup: Path) -> Steps[Restored]:
    restored = yield from keeping.restore(context.party, backup)
    yield from context.party.past.reading()  # Or the album would stand empty behind the news.
    return restored


def _say_restored(context: Context, restored: Restored) -> None:
    context.follow_settings()  # The settings may have come too.
    context.routes.append(Ask(_("Restored"), what_came(restored), [Answer(_("OK"))]))


def what_came(restored: Restored) -> str:
    counts = (
        (_("New evenings: {count}."), restored.evenings),
        (_("Evenings brought up to date: {count}."), restored.carried_on),
        (_("New games: {count}."), restored.games),
        (_("New guests: {count}."), restored.guests),
        (_("New photos and recordings: {count}."), restored.photos_and_recordings),
        (_("Guests forgotten: {count}."), len(restored.forgotten)),
        (_("Duplicates merged: {count}."), len(restored.merged)),
        (
            _("Games that ended differently there: {count}. The results here stand."),
            restored.disputed,
        ),
        (_("The settings came too."), restored.settings),
    )
    told = [sentence.format(count=number(count)) for sentence, count in counts if count]
    return " ".join(told) or _("That backup had nothing to add.")
