"""Shows an evening's keepsake, names the evening, and saves a picture and a workbook."""

import io
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

import pygame
from pygame import FRect

from lcr_game.base import formats
from lcr_game.base.chore import Steps, finished
from lcr_game.base.language import _, counted
from lcr_game.party import keeping
from lcr_game.party.games.evening import LONGEST_NAME, Evening
from lcr_game.party.party import Party
from lcr_game.party.scores import awards
from lcr_game.ui.platform import system
from lcr_game.ui.platform.intents import Intent
from lcr_game.ui.render.art.recipes import Art
from lcr_game.ui.render.art.svg import opaque_surface
from lcr_game.ui.render.back_ends.compositor import Compositor
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.render.stage import HEIGHT, WIDTH, Stage, rows
from lcr_game.ui.render.theme import Theme
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.closing import poster
from lcr_game.ui.screens.closing.settle_up import SettleUp, has_a_tab
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import Answer, Ask, To
from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.widgets.controls import MAIN, Action
from lcr_game.ui.widgets.field import FIELD, Field
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words import score_sheet

_Made = TypeVar("_Made")
_PREVIEW = FRect(96, 540 - 660 / poster.SHAPE, 1320, 1320 / poster.SHAPE)
_BUTTONS = FRect(1448, _PREVIEW.bottom - 500, 376, 500)
_SAVED_WIDTH = 2480  # That is over 200 dots an inch.


class Keepsake(Screen):
    """Tonight's is the last thing that the evening shows."""

    is_a_question = True

    def __init__(self, context: Context, evening: Evening, *, is_past: bool = False) -> None:
        super().__init__(context)
        self._evening, self._is_past = evening, is_past
        self._poster = poster.poster_of(evening)
        self.title = self._poster.day

    def back(self) -> None:
        if self.field:
            self._keep_the_name()
        else:
            self._go_on()

    def _go_on(self) -> None:
        self.go(To.BACK if self._is_past else To.GOOD_NIGHT)

    def handle(self, intent: Intent) -> None:
        """A name is kept however its field is left, and before any button acts."""
        super().handle(intent)
        if self.field and self.controls.focus != FIELD:
            self._keep_the_name()

    def _ask_for_a_name(self) -> None:
        self.field = Field(_("Name"), LONGEST_NAME, self._keep_the_name, self._evening.name)
        self.controls.focus = FIELD

    def _keep_the_name(self) -> None:
        assert self.field
        keeping.name_evening(self.context.party, self._evening, self.field.value)
        self.field, self._poster = None, poster.poster_of(self._evening)

    def draw(self, painter: Painter, form: Form) -> None:
        painter.soft_backdrop()
        painter.reuse(_draw_preview, self._poster)
        note = FRect(_BUTTONS.x, _PREVIEW.y, _BUTTONS.w, _BUTTONS.y - _PREVIEW.y - 20)
        if self.complaint:
            painter.headline(self.complaint, note, 36, painter.colours.warning)
        else:
            asked = _("What shall we call this evening?") if self.field else _("One for the fridge")
            painter.headline(asked, note, 64)
        buttons: list[tuple[str, Action, str]] = [(_("Save it"), self._save, "save")]
        if self._is_past and has_a_tab(self._evening):
            buttons.append((_("Payments"), self.to(routes.Open(SettleUp, self._evening)), "scales"))
        if not self._is_past:
            buttons.append((_("Play again"), self.to(To.PLAY_AGAIN), "replay"))
        name, *boxes, last = rows(_BUTTONS, 4, 20)[-len(buttons) - 2 :]
        if self.field:
            self.field.paint(form, name)
        else:
            form.button(name, _("Name the evening"), self._ask_for_a_name, "pencil")
        for box, button in zip(boxes, buttons, strict=True):
            form.button(box, *button)
        form.button(last, _("Done"), self._go_on, "check", Style.GO, key=MAIN)

    def _save(self) -> None:
        steps = save(self.context.party, self._evening, self.context.theme)
        self.go(
            routes.Work(
                _("Drawing the picture"), steps, lambda paths: self.go(saved_notice(*paths))
            )
        )


def previewing(painter: Painter, shown: poster.Poster) -> Steps[None]:
    """It is a picture of the sheet, so its small print is no text for the room to read."""
    place = painter.stage.pixels_of(_PREVIEW)
    sheet = poster.on_a_sheet(painter, place.w)
    for _part in poster.drawing(sheet, shown):
        for sprite in sheet.sprites:
            role = Role.SCENERY if sprite.role == Role.TEXT else sprite.role
            painter.sprites.append(sprite.moved(*place.topleft)._replace(role=role))
        sheet.clear()
        yield


def _draw_preview(painter: Painter, shown: poster.Poster) -> None:
    finished(previewing(painter, shown))


def save(party: Party, evening: Evening, theme: Theme) -> Steps[tuple[Path, Path]]:
    """Returns where the picture and the workbook are."""
    stage = Painter(Stage((WIDTH, HEIGHT)), theme, party.likenesses.album)
    painter = poster.on_a_sheet(stage, _SAVED_WIDTH)
    yield from poster.drawing(painter, poster.poster_of(evening))
    picture = yield from _on_a_thread(lambda: _as_png(painter))
    given = yield from awards.awards(evening)
    workbook = yield from _on_a_thread(lambda: score_sheet.as_workbook(evening, given))
    name, keep = keeping.file_name(evening.day, evening.name), party.files.save_keepsake
    return keep(f"{name}.png", picture), keep(f"{name}.xlsx", workbook)


def _as_png(painter: Painter) -> bytes:
    sheet, file = opaque_surface(painter.stage.size), io.BytesIO()
    sheet.fill("white")
    compositor = Compositor(sheet, cache(Art.draw))
    compositor.forget()
    compositor.draw(painter.sprites)
    pygame.image.save(sheet, file, "png")
    return file.getvalue()


def _on_a_thread(make: Callable[[], _Made]) -> Steps[_Made]:
    with ThreadPoolExecutor(1) as worker:
        making = worker.submit(make)
        while wait([making], 0.01).not_done:
            yield
    return making.result()


def saved_notice(*paths: Path) -> Ask:
    where = counted(
        "{files} is in {folder}",
        "{files} are in {folder}",
        len(paths),
        files=formats.listed([_("“{file}”").format(file=path.name) for path in paths]),
        folder=paths[0].parent.absolute(),
    )
    show = Answer(_("Open the folder"), partial(system.show_folder, paths[0].parent))
    return Ask(_("Saved"), where, [Answer(_("OK")), show])
