"""One guest's photo."""

from pathlib import Path

from pygame import FRect

from lcr_game.base.language import _
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.photos.framing import Framing
from lcr_game.ui.screens.photos.group_photo import GroupPhoto
from lcr_game.ui.screens.routes import Answer, Ask
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import BUTTON_HEIGHT, Form, Style


class OwnPhoto(Framing):
    def __init__(self, context: Context, guest_id: str, path: Path | None = None) -> None:
        super().__init__(context, path)
        self._guest = self.guests[guest_id]
        self.title = _("A photo of {name}").format(name=self._guest.name)

    def draw(self, painter: Painter, form: Form) -> None:
        side = self.draw_picture(
            form,
            _("Drop a photo here, choose one, or use the camera. It stays on this computer.")
            if self.context.camera.has_a_driver
            else _("Drop a photo here, or choose one. It stays on this computer."),
            _("Drag the oval over the face, or use the arrows. Zoom until the face fills it."),
        )
        self.draw_figure(painter, self._guest, FRect(side.x, side.y + 20, side.w, 500))
        has_photo = self.likenesses.photo_of(self._guest.id) is not None
        extra = FRect(side.x, side.bottom - BUTTON_HEIGHT, side.w, BUTTON_HEIGHT)
        if self.framed:
            form.button(extra, _("It's a group photo"), self._share, "people")
        elif has_photo:
            form.button(extra, _("Remove the photo"), self._ask_to_remove, "trash")
        if not self.finder and self.likenesses.old_photos.has_any(self._guest.id):
            box = extra.move(0, -BUTTON_HEIGHT - 12)
            form.button(box, _("Bring back the old photo"), self._bring_back, "replay")
        cancel, keep = columns(FRect(self.footer.right - 680, self.footer.y, 680, self.footer.h), 2)
        if self.finder or self.is_busy:
            form.button(cancel, _("Go back"), self.back)
            action = self._keep if self.framed and not self.is_busy else None
            why = _("There is no photo yet.")
            label = _("Replace the photo") if has_photo else _("Use it")
            form.button(keep, label, action, "check", Style.GO, key=MAIN, why=why)
        else:
            self.done_button(form)

    def _keep(self) -> None:
        self.likenesses.keep_photo(self._guest.id, self.framed)
        self.context.play("chip")
        self.back()

    def _bring_back(self) -> None:
        self.likenesses.old_photos.bring_back(self._guest.id)
        self.ignore_second_click()

    def _share(self) -> None:
        self.back()
        self.go(routes.Open(GroupPhoto, self.finder.picture if self.finder else None))

    def _ask_to_remove(self) -> None:
        title = _("Remove the photo of {name}?").format(name=self._guest.name)
        detail = _("They get their drawn picture back. The original photo is not touched.")
        remove = Answer(_("Remove"), lambda: self.likenesses.keep_photo(self._guest.id, None))
        self.go(Ask(title, detail, [Answer(_("Go back")), remove]))
