"""The characters, the camera and the photos, and the guests to give them to."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from lcr_game.base import names
from lcr_game.base.language import _, counted
from lcr_game.base.mistake import Mistake
from lcr_game.party.people.guests import Guest
from lcr_game.party.people.photos import Photo
from lcr_game.party.photo_batch import PhotoBatch
from lcr_game.photos import owners
from lcr_game.photos.background import Source, files_among
from lcr_game.ui.platform import clipboard
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns, rows
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.host_screen import BODY, DONE, FOOTER, HostScreen
from lcr_game.ui.screens.photos.arrivals import Arrivals
from lcr_game.ui.screens.photos.fitting import Fitting
from lcr_game.ui.screens.photos.framing import Framing
from lcr_game.ui.screens.photos.guest_rows import GuestRows
from lcr_game.ui.screens.photos.mirror import Mirror, Reflection
from lcr_game.ui.screens.photos.patience import Patience
from lcr_game.ui.screens.photos.shelf import Character, Shelf
from lcr_game.ui.screens.photos.viewfinder import VIEWFINDER
from lcr_game.ui.screens.routes import Answer, Ask
from lcr_game.ui.widgets.controls import MAIN, Action
from lcr_game.ui.widgets.field import Field
from lcr_game.ui.widgets.form import Form, Style

if TYPE_CHECKING:
    from lcr_game.photos.pictures import Picture

_SHELF = FRect(BODY.topleft, (784, BODY.h))
_MIRROR = FRect(_SHELF.right + 20, BODY.y, 316, 520)
_UNDER_THE_MIRROR = rows(FRect(_MIRROR.x, BODY.bottom - 230, _MIRROR.w, 230), 2, 10)
_GUESTS = FRect(_MIRROR.right + 12, BODY.y, BODY.right - _MIRROR.right - 12, BODY.h)
_KEEP = "keep"


class Looks(HostScreen):
    """A look and a guest are clicked, in either order."""

    has_figures = True

    def __init__(
        self,
        context: Context,
        guest: str | None = None,
        files: Sequence[Path | Picture] = (),
        passes_round: bool = False,
    ) -> None:
        """`guest` is the id of whoever is chosen at first. `files` were dropped or pasted."""
        super().__init__(context)
        self._fitting = Fitting(context, guest)
        self._arrivals = Arrivals(files)
        self._batch = PhotoBatch(context.party, is_on_show=True)
        context.photo_batches.append(self._batch)  # It goes on after the screen has closed.
        self._patience = Patience(context)
        self._shelf = Shelf(context, self._patience, self.pages, self._fitting, self._batch)
        self._mirror = Mirror(self._patience)
        self._rows = GuestRows(context, self._patience, self._fitting, self._pick_guest)
        self._name = Field(_("Who is this?"), names.MAX_NAME_LENGTH, self._keep_named_face)
        self.framing: Framing | None = None
        if passes_round:
            self._pass_the_mouse()

    @property
    def is_busy(self) -> bool:
        """A picture is on its way."""
        is_opening = self.framing is not None and self.framing.is_busy
        return is_opening or self._arrivals.is_busy or self._shelf.is_busy

    @property
    def _guest(self) -> Guest | None:
        """The next look is for whoever was clicked, or else whoever the photo is named after."""
        guest_id = self._fitting.chosen or self._shelf.owner_of(self._shelf.open)
        return self.guests[guest_id] if guest_id else None

    @property
    def _face(self) -> Photo | None:
        return self.framing.face if self.framing and not self.framing.is_filming else None

    def update(self, seconds: float) -> bool:
        is_filming = self.framing is not None and self.framing.is_filming
        was_moving = bool(self.is_busy or is_filming or self._fitting.cheering)
        has_changed = super().update(seconds)
        self._shelf.update()
        self.attempt(self._follow_arrivals)
        self.attempt(partial(self._follow_framing, seconds))
        if self._fitting.update(seconds):
            self._pass_the_mouse()
        self.has_gear = not is_filming  # The camera is never on behind another screen.
        return has_changed or was_moving or self._patience.is_waiting

    def handle(self, intent: Intent) -> None:
        finder = self.framing and self.framing.finder
        if intent.act == Input.DROP_FILE:
            self._arrivals.add(Path(intent.text))
            if intent.at and (dropped_on := self._rows.guest_at(self.controls.at(intent.at))):
                self._fitting.choose(dropped_on)
        elif intent.act == Input.PASTE:
            self._paste()
        elif finder and finder.take(intent, self.controls):
            self.complaint = self.complaint if intent.act == Input.POINT else ""
        elif intent.act == Input.PRESS and not intent.at and self.controls.focus == VIEWFINDER:
            self.controls.focus = _KEEP if _KEEP in self.controls.all else self._rows.first
        elif intent.act == Input.BACK and self.framing:
            self._put_away()
        elif not self._rows.scroll(intent, self.controls.hovered):
            super().handle(intent)

    def leave(self) -> None:
        self._put_away()
        self._arrivals.close()
        self._batch.is_closed = True
        super().leave()

    def _paste(self) -> None:
        if photos := clipboard.photos():
            self._arrivals.add(*photos)
        elif self.field and (text := clipboard.read()):
            self.paste(text)
        else:
            raise Mistake(_("Copy a picture first, or drop its file on this window."))

    def _follow_arrivals(self) -> None:
        """One photo is opened for framing. Of several, those with names go to their guests."""
        if not (listing := self._arrivals.poll()):
            return
        self.complaint, photos = "", listing.photos
        if photos:
            self._put_away()
            self._shelf.add(photos)
        if len(photos) == 1:
            seated = {guest.id: guest.name for guest in self.guests.seated}
            named = owners.matched(files_among(photos), seated)
            self._fitting.choose(self._fitting.chosen or next(iter(named), None))
            self._open(photos[0])
        elif photos:
            self._batch.add(files_among(photos))
            self._fitting.choose(None)
        if listing.refusal:
            raise Mistake(listing.refusal)

    def _open(self, photo: Source | None) -> None:
        """With None, it is the camera."""
        self._put_away()
        self._shelf.show(photo)
        is_of_one = self._guest is not None
        self.framing = Framing(self.context, photo, self._note_picture, is_of_one=is_of_one)
        self._fitting.held, self.controls.focus = "", photo or _KEEP

    def _note_picture(self, photo: Source) -> None:
        self._shelf.show(photo)
        self.field, self.controls.focus = self._name, VIEWFINDER

    def _follow_framing(self, seconds: float) -> None:
        try:
            if self.framing:
                self.framing.update(seconds)
        except Mistake:
            self._put_away()
            raise

    def _put_away(self) -> None:
        if self.framing:
            self.context.camera.close()
            self._shelf.show(None)
        self.framing = self.field = None
        self._name.set("")
        self.ignore_second_click()

    def _pick_guest(self, guest: Guest) -> None:
        fitting, has_photo = self._fitting, self.likenesses.photo_of(guest.id) is not None
        if fitting.held and has_photo:
            self._ask_to_remove(guest, partial(fitting.dress, guest, fitting.held))
        elif fitting.held:
            fitting.dress(guest, fitting.held)
        elif self._face and not has_photo:
            self._give_face(guest)
        else:
            fitting.choose(None if guest.id == fitting.chosen else guest.id)

    def _give_face(self, guest: Guest) -> None:
        assert self.framing
        self.likenesses.keep_photo(guest.id, self.framing.cut_for(guest.id))
        self._batch.leave_out(guest.id)
        self._shelf.tick_the_open_one()
        self._name.set("")
        self._fitting.choose(None)
        self._fitting.cheer(guest)
        self.controls.focus = VIEWFINDER

    def _keep_named_face(self) -> None:
        """It goes to the guest whose name is typed, who is seated if need be."""
        if not self._face:
            raise Mistake(_("Click the next face first."))
        if not self._name.value.strip():
            raise Mistake(_("Type a name first."))
        name, seated = names.checked_name(self._name.value), self.guests.seated
        same = [guest for guest in seated if names.same_name(guest.name, name)]
        alike = [guest for guest in seated if names.plain(guest.name) == names.plain(name)]
        guest = next(iter(same + alike), None) or self._seat([name])
        if self.likenesses.photo_of(guest.id) or (alike and not same):  # A button then asks.
            self._name.set("")
            self._fitting.choose(guest.id)
            self.controls.focus = _KEEP
            self.ignore_second_click()
        else:
            self._give_face(guest)

    def _seat(self, newcomers: list[str]) -> Guest:
        """It returns the last of them."""
        if not self.shown.evening.is_unfinished:
            self.guests.dismiss_stand_ins()
        self.guests.add_all(newcomers, instead=False)
        self.context.party.recognition.guess()
        return self.guests.seated[-1]

    def _ask_to_remove(self, guest: Guest, first: Action = lambda: None) -> None:
        def remove() -> None:
            first()
            self.likenesses.keep_photo(guest.id, None)

        title = _("Remove the photo of {name}?").format(name=guest.name)
        detail = _("They get their drawn picture back. The original photo is not touched.")
        self.go(Ask(title, detail, [Answer(_("Go back")), Answer(_("Remove"), remove)]))

    def _finish(self) -> None:
        """A face that is on show as someone's first is one that the host means them to have."""
        guest = self._guest
        if self._face and self._name.value.strip():
            self._keep_named_face()
            if self._face:  # The host is being asked about it.
                return
        elif self._face and guest and not self.likenesses.photo_of(guest.id):
            self._give_face(guest)
        self.back()

    def _pass_the_mouse(self) -> None:
        """It goes to the first guest, or on to the next. After the last, the screen closes."""
        fitting = self._fitting
        self._put_away()
        fitting.pass_on() if fitting.round else fitting.begin_round()
        self.is_a_question = True  # A small child who goes on clicking picks for nobody else.
        if fitting.chosen:
            self.controls.focus = Character(self.guests[fitting.chosen].picture)
            self._shelf.turn_to_the_characters()
        else:
            self.back()

    def draw(self, painter: Painter, form: Form) -> None:
        self._patience.begin_frame()
        guest = self._guest
        self.title = self._heading(guest)
        if self.framing:
            room = self._shelf.draw_one_row(form, _SHELF, self._open)
            with self._patience.when_ready(painter, VIEWFINDER):
                self.framing.draw(form, room, self._put_away)
        else:
            self._shelf.draw(form, _SHELF, self._open)
        mood = Mood.CHEERING if self._fitting.cheering else Mood.IDLE
        self._mirror.draw(painter, _MIRROR, self._reflection(guest), mood, self.clock)
        self._draw_under_the_mirror(form, guest)
        self._rows.draw(form, _GUESTS, guest, self.clock)
        self._draw_footer(form)

    def draw_pager(self, form: Form) -> None:
        """The shelf and the guests each have their own."""

    def _heading(self, guest: Guest | None) -> str:
        if self.framing and guest:
            return _("A photo of {name}").format(name=guest.name)
        if self.framing:
            return _("Click a face, then a guest")
        if guest and self._fitting.round:
            return _("{name}, pick your character!").format(name=guest.name)
        if guest:
            return _("A look for {name}").format(name=guest.name)
        return _("Now click a guest") if self._fitting.held else _("Click a look, then a guest")

    def _reflection(self, guest: Guest | None) -> Reflection:
        """The guest who is chosen or pointed at tries on the look that is chosen or pointed at."""
        fitting, controls = self._fitting, self.controls
        pointed = controls.hovered or controls.focus
        picture = pointed.picture if isinstance(pointed, Character) else fitting.held
        face = self.framing.face if self.framing else None
        wearer = guest.id if guest else self._rows.guest_at(pointed)
        if fitting.cheering or not (wearer or picture or face):
            wearer, picture, face = fitting.latest or self._rows.first, "", None
        if wearer is None or wearer not in self.guests.seats:
            return Reflection(Guest("", "", picture or self.guests.pictures[0]), face)
        own = None if fitting.held else self.likenesses.photo_of(wearer)
        model = self.guests[wearer]
        return Reflection(replace(model, picture=picture or model.picture), face or own)

    def _draw_under_the_mirror(self, form: Form, guest: Guest | None) -> None:
        upper, lower = _UNDER_THE_MIRROR
        if not self.framing:
            for (label, action), box in zip(self._offers(guest), (upper, lower), strict=False):
                form.button(box, label, partial(self._swap, action), size=34)
        elif self.framing.is_filming:
            form.button(upper, _("Take it"), self.framing.count_down, "camera", Style.GO, key=_KEEP)
        elif self.field:
            photo = guest and self.likenesses.photo_of(guest.id)
            if self._name.value.strip():
                label = _("Keep this face")
                form.button(upper, label, self._keep_named_face, style=Style.GO, key=_KEEP)
            elif guest and self._face not in (None, photo):
                label = _("Replace the photo") if photo else _("Use it")
                form.button(upper, label, partial(self._give_face, guest), "", Style.GO, key=_KEEP)
            if self._name.value or self._name.composing or not guest:
                self._name.paint(form, FRect(lower.x, lower.bottom - 76, lower.w, 76))

    def _offers(self, guest: Guest | None) -> list[tuple[str, Action]]:
        """What can be done with this guest's photo or, with no guest, with all the named ones."""
        offers, batch = list[tuple[str, Action]](), self._batch
        if guest:
            if self.likenesses.old_photos.has_any(guest.id):  # It is first, so it stays put.
                bring_back = partial(self.likenesses.old_photos.bring_back, guest.id)
                offers.append((_("Bring back the old photo"), bring_back))
            if self.likenesses.photo_of(guest.id):
                offers.append((_("Remove the photo"), partial(self._ask_to_remove, guest)))
            return offers
        if count := len(batch.offers):
            label = counted("Replace {count} photo", "Replace {count} photos", count)
            offers.append((label, batch.accept_offers))
        elif count := len(batch.replaced):
            label = counted("Bring back {count} old photo", "Bring back {count} old photos", count)
            offers.append((label, batch.take_back))
        if count := len(batch.strangers):
            label = counted("Seat {count} more by name", "Seat {count} more by name", count)
            offers.append((label, partial(self._seat, batch.strangers)))
        return offers

    def _swap(self, action: Action) -> None:
        action()
        self.ignore_second_click()

    def _draw_footer(self, form: Form) -> None:
        sources: list[tuple[str, str, Action]] = [
            (_("Photo"), "picture", self._arrivals.ask_for_a_file),
            (_("Folder"), "folder", self._arrivals.ask_for_a_folder),
            (_("Paste"), "paste", self._paste),
        ]
        if self.context.camera.has_a_driver:
            sources.insert(0, (_("Camera"), "camera", partial(self._open, None)))
        boxes = columns(FRect(FOOTER.topleft, (_SHELF.w, FOOTER.h)), len(sources), 10)
        for (label, icon, action), box in zip(sources, boxes, strict=True):
            form.button(box, label, action, icon, key=icon, size=32)
        box = FRect(_MIRROR.x, FOOTER.y, DONE.x - _MIRROR.x - 20, FOOTER.h)
        label = _("Next guest") if self._fitting.round else _("Pass the mouse round")
        form.button(box, label, self._pass_the_mouse, "mouse", key="mouse")
        form.button(DONE, _("Done"), self._finish, "check", Style.GO, key=MAIN, size=44)
