"""Everyone's faces from one picture: click a face, type the name."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from lcr_game.base import names
from lcr_game.base.language import _, entry
from lcr_game.base.mistake import Mistake
from lcr_game.party.people.guests import Guest
from lcr_game.party.people.photos import Photo
from lcr_game.photos.oval import Oval
from lcr_game.ui.render.art.portraits import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.photos.framing import Framing
from lcr_game.ui.screens.photos.viewfinder import VIEWFINDER
from lcr_game.ui.screens.routes import Answer, Ask
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.field import FIELD, Field
from lcr_game.ui.widgets.form import Form, Style

if TYPE_CHECKING:
    from lcr_game.photos.pictures import Picture


class GroupPhoto(Framing):
    heading = entry("A group photo")
    face_share = 0.2

    def __init__(self, context: Context, source: Path | Picture | None = None) -> None:
        self._named: dict[str, Oval] = {}
        super().__init__(context, source)
        self._name = self.field = Field(_("Who is this?"), names.MAX_NAME_LENGTH, self._keep)

    def show(self, picture: Picture) -> None:
        super().show(picture)
        self._named = {}

    def leave_the_picture(self) -> None:
        if self._name.value.strip():
            self._keep()
        else:
            self.controls.focus = FIELD

    def draw(self, painter: Painter, form: Form) -> None:
        side = self.draw_picture(
            form,
            _("Drop a photo of everyone here, or a folder of photos that are named after them."),
            _("Click a face, zoom until it fills the oval, and type the name."),
        )
        self._draw_named(painter)
        self.draw_figure(painter, self._model(), FRect(side.x, side.y, side.w, 410))
        self._name.paint(form, FRect(side.x, side.y + 430, side.w, 84))
        suggest = self._suggest if self._unnamed() else None
        why = _("Nobody at the table is waiting for a photo. Type a new name.")
        box = FRect(side.x, side.y + 532, side.w, 80)
        form.button(box, _("Someone at the table"), suggest, "people", size=34, why=why)
        form.button(box.move(0, 96), _("Keep this face"), self._keep, "plus", Style.GO)
        done = FRect(self.footer.right - 300, self.footer.y, 300, self.footer.h)
        form.button(done, _("Done"), self._finish, "check", Style.GO, key=MAIN)

    def _draw_named(self, painter: Painter) -> None:
        if self.finder and not self.is_busy:
            for guest_id, oval in self._named.items():
                box = self.finder.place_of(oval)
                size = min(max(box.h * 1.2, 56), 130)
                painter.avatar(self.guests[guest_id], box.center, size, Mood.IDLE)

    def _typed_guest(self) -> Guest | None:
        typed = names.tidy(self._name.value)
        return next((g for g in self.guests.seated if names.same_name(g.name, typed)), None)

    def _model(self) -> Guest:
        pictures = self.guests.pictures
        return self._typed_guest() or Guest("", "", pictures[len(self._named) % len(pictures)])

    def _unnamed(self) -> list[Guest]:
        """Those with no photo come first."""
        left = (g for g in self.guests.seated if not (g.ready_made or g.id in self._named))
        return sorted(left, key=lambda guest: self.likenesses.photo_of(guest.id) is not None)

    def _suggest(self) -> None:
        """Each press offers the next, which spares typing and serves a gamepad."""
        left, typed = self._unnamed(), self._typed_guest()
        self._name.set(left[(left.index(typed) + 1) % len(left) if typed in left else 0].name)

    def _keep(self) -> None:
        guests, photo = self.guests, self.framed
        if not (self.finder and photo) or self.is_busy:
            raise Mistake(_("There is no photo yet."))
        if not self._name.value.strip():
            raise Mistake(_("Type a name first."))
        if self.finder.oval in self._named.values() and not self._typed_guest():
            raise Mistake(_("Click the next face first."))
        guest = self._typed_guest()
        if guest is None:
            name = names.checked_name(self._name.value)
            if not self.shown.evening.is_unfinished:
                guests.dismiss_stand_ins()
            added = guests.add(name).id
            guest = guests[self.context.party.recognition.guess().get(added, added)]
        give = partial(self._give, guest, photo, self.finder.oval)
        if self.likenesses.photo_of(guest.id) in (None, photo):
            give()
        else:
            title = _("Replace the photo of {name}?").format(name=guest.name)
            detail = _("Until the game is closed, their card can bring the old one back.")
            keep = Answer(_("Keep the old one"), self._await_next_face)
            self.go(Ask(title, detail, [keep, Answer(_("Replace the photo"), give)]))

    def _await_next_face(self) -> None:
        self._name.set("")
        self.complaint, self.controls.focus = "", VIEWFINDER

    def _give(self, guest: Guest, photo: Photo, oval: Oval) -> None:
        self.likenesses.keep_photo(guest.id, photo)
        self._named[guest.id] = oval
        self._await_next_face()
        self.context.play("chip")
        self.context.voice.say(self.context.voice.name_of(guest.id))

    def _finish(self) -> None:
        if self._name.value.strip() and self.framed:  # typed, but not yet entered
            self._keep()
            if self._name.value:  # the host is being asked about it
                return
        self.back()
