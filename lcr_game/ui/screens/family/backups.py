"""Everything into one file, and back again."""

from pathlib import Path

from pygame import FRect

from lcr_game.base.language import _, entry, number
from lcr_game.party import keeping
from lcr_game.party.storage import Restored
from lcr_game.ui.platform.file_dialog import FileDialog, Request
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.closing.keepsakes import saved_notice
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import Answer, Ask
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.form import Form


class Backups(Sheet):
    heading = entry("Backups")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._dialog = FileDialog()

    def update(self, seconds: float) -> bool:
        self.attempt(self._dialog.poll)
        return False

    def back(self) -> None:
        self._dialog.close()
        super().back()

    def handle(self, intent: Intent) -> None:
        self._restore(Path(intent.text)) if intent.act == Act.DROP_FILE else super().handle(intent)

    def draw(self, painter: Painter, form: Form) -> None:
        halves = (
            (
                _("Back up"),
                self._back_up,
                "save",
                _(
                    "Puts the guests, their photos and recordings, "
                    "every evening and the settings into one file."
                ),
            ),
            (
                _("Restore"),
                self._pick_backup,
                "undo",
                _(
                    "Adds what a backup has and this computer lacks. "
                    "Anyone forgotten on either stays forgotten. You can also drop the file here."
                ),
            ),
        )
        for (label, action, icon, about), half in zip(
            halves, columns(self.frame(painter, (1500, 620)), 2, 48), strict=True
        ):
            form.button(FRect(half.topleft, (half.w, 130)), label, action, icon, size=52)
            painter.words(about, FRect(half.x, half.y + 150, half.w, half.h - 150), 38)
        self.done_button(form)

    def _back_up(self) -> None:
        self.go(
            routes.Work(
                _("Backing up"),
                keeping.back_up(self.context.party),
                lambda path: self.go(saved_notice(path)),
            )
        )

    def _pick_backup(self) -> None:
        self._dialog.ask(
            Request(_("Restore"), _("Backups"), [keeping.BACKUP_ENDING]), self._restore
        )

    def _restore(self, backup: Path) -> None:
        self.go(
            routes.Work(
                _("Restoring"), keeping.restore(self.context.party, backup), self._say_restored
            )
        )

    def _say_restored(self, restored: Restored) -> None:
        self.context.follow_settings()  # the settings may have come too
        self.go(Ask(_("Restored"), what_came(restored), [Answer(_("OK"))]))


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
