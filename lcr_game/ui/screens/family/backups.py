"""The album's steps for putting everything into one file, and for bringing it back."""

from functools import partial
from pathlib import Path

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
    """It asks first, since a backup brings along whom its own computer has forgotten."""
    detail = _(
        "“{file}” adds what this computer lacks. Anyone forgotten on either stays forgotten."
    ).format(file=backup.name)
    answers = [Answer(_("Go back")), Answer(_("Restore"), partial(_restore, context, backup))]
    context.routes.append(Ask(_("Restore this backup?"), detail, answers))


def _restore(context: Context, backup: Path) -> None:
    steps = keeping.restore(context.party, backup)
    context.routes.append(routes.Work(_("Restoring"), steps, partial(_say_restored, context)))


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
        (_("Guests forgotten: {count}."), restored.forgotten),
        (_("Duplicates merged: {count}."), restored.merged),
        (
            _("Games that ended differently there: {count}. The results here stand."),
            restored.disputed,
        ),
        (_("The settings came too."), restored.settings),
    )
    told = [sentence.format(count=number(count)) for sentence, count in counts if count]
    return " ".join(told) or _("Everything in that backup was here already.")
