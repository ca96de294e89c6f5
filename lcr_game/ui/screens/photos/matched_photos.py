"""A folder of photos, and whose each turned out to be."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from lcr_game.base import names
from lcr_game.base.language import _, counted, entry
from lcr_game.party.people.guests import Guest
from lcr_game.party.people.photos import Album
from lcr_game.party.photo_batch import PhotoBatch
from lcr_game.photos import files
from lcr_game.photos import owners as owners_
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render.art.portraits import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.photos.group_photo import GroupPhoto
from lcr_game.ui.screens.photos.own_photo import OwnPhoto
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.controls import Action
from lcr_game.ui.widgets.form import Form

_PORTRAIT = 190


class MatchedPhotos(Sheet):
    heading = entry("Click a photo to move or zoom it")

    def __init__(self, context: Context, paths: Sequence[Path]) -> None:
        super().__init__(context)
        self._batch = PhotoBatch(self.context.party, paths, is_on_show=True)
        self._batch.update()
        context.photo_batches.append(self._batch)  # it goes on if the sheet is closed

    def handle(self, intent: Intent) -> None:
        if intent.act == Act.DROP_FILE:
            path = Path(intent.text)
            self._batch.add(files.pictures_in(path) if Path.is_dir(path) else [path])
        else:
            super().handle(intent)

    def back(self) -> None:
        self._batch.is_closed = True
        super().back()

    def draw(self, painter: Painter, form: Form) -> None:
        batch, body = self._batch, self.frame(painter)
        owners = [guest for guest in self.guests.seated if guest.id in batch.owned]
        items: list[Guest | Path] = [*owners, *batch.unowned]
        for item, box in self.pages.place(items, body, 5, 2, 16):
            if isinstance(item, Path):
                self._draw_unowned(form, item, box)
            else:
                self._draw_owner(form, item, box)
        if newcomers := self._newcomers():
            label = counted(
                "Seat {count} more by name", "Seat {count} more by name", len(newcomers)
            )
            box = FRect(self.footer.topleft, (620, self.footer.h))
            form.button(box, label, partial(self._seat, newcomers), "people")
        box = FRect(self.footer.x + 640, self.footer.y, 690, self.footer.h)
        if batch.offers:
            label = counted("Replace {count} photo", "Replace {count} photos", len(batch.offers))
            form.button(box, label, partial(self._swap, batch.accept_offers), "picture")
        elif batch.replaced:
            label = counted(
                "Bring back {count} old photo", "Bring back {count} old photos", len(batch.replaced)
            )
            form.button(box, label, partial(self._swap, batch.take_back), "replay")
        self.done_button(form)

    def _swap(self, swap: Action) -> None:
        swap()
        self.ignore_second_click()

    def _draw_owner(self, form: Form, guest: Guest, box: FRect) -> None:
        painter, path = form.painter, self._batch.owned[guest.id]
        is_waiting = guest.id in self._batch.waiting
        form.tile(guest.id, box, partial(self._adjust, guest.id, path), guest.name)
        mood = Mood.WAITING if is_waiting else Mood.IDLE
        level = box.y + 22 + _PORTRAIT / 2
        if offer := self._batch.offers.get(guest.id):
            size, trouble = box.w / 2 - 12, _("Old and new")
            painter.avatar(guest, (box.centerx - size / 2 - 2, level), size, mood)
            trial = Painter(painter.stage, painter.theme, Album(lambda guest_id: offer))
            trial.avatar(guest, (box.centerx + size / 2 + 2, level), size, mood)
            painter.sprites += trial.sprites
        else:
            painter.avatar(guest, (box.centerx, level), _PORTRAIT, mood)
            trouble = _("Can't be opened") if guest.id in self._batch.refusals else ""
        self._caption(painter, box, guest.name, trouble)

    def _draw_unowned(self, form: Form, path: Path, box: FRect) -> None:
        painter = form.painter
        form.tile(path, box, self.to(routes.Open(GroupPhoto, path)), files.label(path))
        painter.icon("picture", (box.centerx, box.y + 118), 130, painter.colours.soft_text)
        self._caption(painter, box, names.tidy(path.stem), _("Who is this?"))

    def _caption(self, painter: Painter, box: FRect, name: str, trouble: str) -> None:
        line = FRect(box.x + 10, box.y + _PORTRAIT + 30, box.w - 20, 52)
        painter.words(name, line if trouble else line.inflate(0, 44).move(0, 28), 36)
        if trouble:
            painter.words(trouble, line.move(0, 56), 32, painter.colours.warning)

    def _adjust(self, guest_id: str, path: Path) -> None:
        self._batch.leave_out(guest_id)
        self.go(routes.Open(OwnPhoto, guest_id, path))

    def _newcomers(self) -> list[str]:
        seated = [guest.name for guest in self.guests.seated]
        named = {
            name.casefold(): name for name in map(owners_.name_in, self._batch.unowned) if name
        }
        return [n for n in named.values() if not any(names.same_name(n, s) for s in seated)]

    def _seat(self, newcomers: list[str]) -> None:
        self.guests.dismiss_stand_ins()
        self.guests.add_all(newcomers, instead=False)
        self.ignore_second_click()
