"""Everything into one file, and back again."""

from pathlib import Path

from pygame import FRect

from lcr_game.base.language import _, entry
from lcr_game.party import keeping
from lcr_game.ui.platform.file_dialog import FileDialog, Request
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.results.keepsakes import saved_notice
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
                    "Nothing here is lost. You can also drop the file here."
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
                keeping.back_up(self.host),
                lambda path: self.go(saved_notice(path)),
            )
        )

    def _pick_backup(self) -> None:
        self._dialog.ask(
            Request(_("Restore"), _("Backups"), [keeping.BACKUP_ENDING]), self._restore
        )

    def _restore(self, backup: Path) -> None:
        self.go(routes.Work(_("Restoring"), keeping.restore(self.host, backup), self._say_restored))

    def _say_restored(self, added: tuple[int, int]) -> None:
        self.context.change()  # the settings may have come too
        told = _("New evenings: {evenings}. New guests: {guests}.").format(
            evenings=added[0], guests=added[1]
        )
        self.go(
            Ask(
                _("Restored"),
                told if any(added) else _("Everything in that backup was here already."),
                [Answer(_("OK"))],
            )
        )
