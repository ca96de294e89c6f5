"""Every setting that is not a rule."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, Any

from pygame import FRect

from lcr_game.party.settings import FINISH_MINUTES, MAX_VOLUME, Speed
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns, rows
from lcr_game.ui.render.theme import BY_DATE, all_themes, choose_theme
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.form import Form

if TYPE_CHECKING:
    from lcr_game.ui.app import App


class SettingRows:
    """Each method draws one setting. The pause menu shows some of them too."""

    def __init__(self, app: "App", form: Form) -> None:
        self._app = app
        self._form = form
        self._now = app.settings

    def _setter(self, name: str) -> Callable[[Any], None]:
        return lambda value: self._app.change(**{name: value})

    def _switch(self, box: FRect, label: str, name: str, about: str = "") -> None:
        self._form.toggle(box, label, getattr(self._now, name), self._setter(name), about)

    def speed(self, box: FRect) -> None:
        change = self._setter("speed")
        self._form.chooser(box, "Speed", list(Speed), self._now.speed, change, str.capitalize)

    def autoplay(self, box: FRect) -> None:
        self._switch(box, "Autoplay: the dice roll themselves", "autoplay")

    def finish_in(self, box: FRect) -> None:
        def change(minutes: int) -> None:
            self._app.change(finish_minutes=minutes, autoplay=bool(minutes) or self._now.autoplay)

        def name(minutes: int) -> str:
            return f"{minutes} minutes" if minutes else "No limit"

        chosen = self._now.finish_minutes if self._now.autoplay else 0
        self._form.chooser(box, "Finish in about", FINISH_MINUTES, chosen, change, name)

    def last_few(self, box: FRect) -> None:
        self._switch(box, "The last three roll their own", "last_few_roll")

    def real_dice(self, box: FRect) -> None:
        self._switch(box, "We roll real dice", "real_dice")

    def volume(self, box: FRect) -> None:
        def change(volume: int) -> None:
            self._app.change(volume=volume)
            self._app.play("chip")

        levels = range(MAX_VOLUME + 1)
        self._form.chooser(
            box, "Volume", levels, self._now.volume, change, lambda v: str(v or "Off")
        )

    def fullscreen(self, box: FRect) -> None:
        self._switch(box, "Fullscreen (F11)", "fullscreen")

    def theme(self, box: FRect) -> None:
        def name(theme: str) -> str:
            return "By the date" if theme == BY_DATE else choose_theme(theme, date.today()).title

        themes, change = [BY_DATE, *all_themes()], self._setter("theme")
        self._form.chooser(box, "Theme", themes, self._now.theme, change, name, wraps=True)

    def chances(self, box: FRect) -> None:
        about = "Not with Wild or the final roll."
        self._switch(box, "Show chances of winning", "show_chances", about)

    def reduced_motion(self, box: FRect) -> None:
        self._switch(box, "Reduced motion", "reduced_motion")

    def other_screen(self, box: FRect) -> None:
        display = self._app.display

        def move() -> None:
            display.move_to_next_screen()
            self._app.change(display=display.screen)

        self._form.button(
            box, "Move to other screen", move if display.screens > 1 else None, "screen"
        )


class SettingsSheet(Sheet):
    title = "Settings"

    def draw(self, painter: Painter, form: Form) -> None:
        show = SettingRows(self.app, form)
        play = [show.speed, show.autoplay, show.finish_in, show.last_few, show.real_dice]
        look = [show.volume, show.theme, show.chances, show.reduced_motion, show.fullscreen]
        body = self.frame(painter, (1728, 820))
        for column, draws in zip(columns(body, 2, 32), (play, look), strict=True):
            for draw, box in zip(draws, rows(column, len(draws), 18), strict=True):
                draw(box)
        show.other_screen(FRect(self.footer.topleft, (520, self.footer.h)))
        self.done_button(form)
