"""How the game sounds and looks, each as a card that shows what is chosen now."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any

from pygame import FRect

from lcr_game.base import language
from lcr_game.base.language import _, entry
from lcr_game.party.settings import MAX_VOLUME, Speed, Talk
from lcr_game.ui.platform import system
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, columns, grid, rows
from lcr_game.ui.render.theme import BY_DATE, all_themes, choose_theme
from lcr_game.ui.screens.host_screen import BODY, DONE, FOOTER, HostScreen
from lcr_game.ui.screens.reading.reading import SUBJECTS, Reading
from lcr_game.ui.screens.routes import Open, To
from lcr_game.ui.widgets.bubble import Option
from lcr_game.ui.widgets.controls import MAIN, Action
from lcr_game.ui.widgets.form import Form, Picture, Style

_LEVEL_WIDTH, _LEVEL_HEIGHT = 620, 100
_TITLE_HEIGHT, _VALUE_HEIGHT = 96, 60


@dataclass(frozen=True)
class _Card:
    title: str
    picture: Picture
    value: str | int  # A number is a level, which is drawn as bars.
    action: Action | None
    is_on: bool = False


class Gear(HostScreen):
    heading = entry("Settings")
    has_gear = False

    def draw(self, painter: Painter, form: Form) -> None:
        self.done_button(form)
        for card, box in zip(self._cards(painter), grid(BODY, 5, 2, 24), strict=True):
            self._draw_card(form, card, box)
        room = FRect(FOOTER.topleft, (DONE.x - FOOTER.x - 48, FOOTER.h))
        for subject, box in zip(SUBJECTS, columns(room, len(SUBJECTS), 24), strict=True):
            form.button(box, _(subject.title), self.to(Open(Reading, subject)), subject.icon)

    def _cards(self, painter: Painter) -> list[_Card]:
        now, theme = self.settings, self.context.theme
        volume = 0 if now.muted else now.volume
        speeds = {Speed.RELAXED: _("Relaxed"), Speed.NORMAL: _("Normal"), Speed.FAST: _("Fast")}
        rooms = {name: _(choose_theme(name, date.today()).title) for name in all_themes()}
        rooms = {BY_DATE: _("By the date"), **rooms}
        room = now.theme if now.theme in rooms else BY_DATE  # A saved theme may have gone.
        spoken = language.current()
        lock = self.to(To.LOCK) if self.shown.evening.has_begun else None
        return [
            _Card(
                _("Volume"),
                "speaker" if volume else "muted",
                volume,
                partial(self._open_level, "volume"),
            ),
            _Card(_("Music"), "music", now.music_volume, partial(self._open_level, "music_volume")),
            _Card(_("Announcer"), "microphone", _talk()[now.talk], self._open_announcer),
            _Card(
                _("Language"),
                "globe",
                language.NAMES[spoken],
                partial(self._open_choices, "language", language.NAMES, spoken),
            ),
            _Card(
                _("Room"),
                lambda box: painter.picture(theme.art("backdrop"), box.center, 1.7 * box.h),
                rooms[room],
                partial(self._open_choices, "theme", rooms, room),
            ),
            _Card(
                _("Speed"),
                "dice",
                speeds.get(now.speed, _("Instant")),
                partial(self._open_choices, "speed", speeds, now.speed),
            ),
            self._switch(_("Large print"), "eye", "large_print"),
            self._switch(_("Reduced motion"), "hand", "reduced_motion"),
            _Card(_("Screen"), "screen", _screens()[now.fullscreen], self._open_screens),
            _Card(_("Lock"), "lock", _("For small hands"), lock),
        ]

    def _switch(self, title: str, picture: Picture, name: str) -> _Card:
        is_on = getattr(self.settings, name)
        flip = partial(self.context.change, **{name: not is_on})
        return _Card(title, picture, _("On") if is_on else _("Off"), flip, is_on)

    def _draw_card(self, form: Form, card: _Card, box: FRect) -> None:
        painter, colours = form.painter, form.painter.colours
        style = Style.CHOSEN if card.is_on else Style.PLAIN
        face = form.card(box, card.title, card.action, style, why=_("No game is under way."))
        inner = face.inflate(-24, -36)
        value = FRect(inner.x, inner.bottom - _VALUE_HEIGHT, inner.w, _VALUE_HEIGHT)
        title = FRect(inner.x, value.y - _TITLE_HEIGHT, inner.w, _TITLE_HEIGHT)
        form.picture(card.picture, FRect(inner.topleft, (inner.w, title.y - inner.y)))
        painter.words(card.title, title, 44, colours.ink)
        if isinstance(card.value, int) and card.value:
            _draw_bars(painter, value.inflate(-50, -8), card.value)
        else:
            painter.words(card.value or _("Off"), value.inflate(0, 14), 36, colours.soft_ink)
        if card.is_on:
            form.tick((face.right - 14, face.y + 14))

    @property
    def _pressed_card(self) -> FRect:
        return self.controls.all[self.controls.focus].box

    def _options(self, name: str, words: Mapping[Any, str], chosen: object) -> list[Option]:
        return [
            Option(label, partial(self.context.change, **{name: value}), is_chosen=value == chosen)
            for value, label in words.items()
        ]

    def _open_choices(self, name: str, words: Mapping[Any, str], chosen: object) -> None:
        self.open_menu(self._pressed_card, self._options(name, words, chosen))

    def _open_screens(self) -> None:
        words = _screens()
        words[True] += "" if system.IS_A_MAC else " (F11)"
        options = self._options("fullscreen", words, self.settings.fullscreen)
        if self.context.display.screens > 1:
            options.append(Option(_("Move to other screen"), self._move, "arrow"))
        self.open_menu(self._pressed_card, options)

    def _move(self) -> None:
        self.context.change(display=self.context.display.move_to_next_screen())

    def _open_level(self, name: str) -> None:
        size = (_LEVEL_WIDTH, _LEVEL_HEIGHT)
        self.open_bubble(self._pressed_card, size, partial(self._draw_level, name))

    def _open_announcer(self) -> None:
        self.open_bubble(self._pressed_card, (900, 2 * _LEVEL_HEIGHT), self._draw_announcer)

    def _draw_announcer(self, form: Form, inside: FRect) -> None:
        above, below = rows(inside, 2, 20)
        options = self._options("talk", _talk(), self.settings.talk)
        for option, box in zip(options, columns(above, len(options)), strict=True):
            form.pill(box, option.label, option.action, is_chosen=option.is_chosen)
        self._draw_level("voice_volume", form, below)

    def _draw_level(self, name: str, form: Form, box: FRect) -> None:
        level = getattr(self.settings, name)
        less, more = FRect(box.topleft, (110, box.h)), FRect(box.right - 110, box.y, 110, box.h)
        form.button(more, "", partial(self._turn, name, 1), "plus", Style.CHOSEN, key=MAIN)
        form.button(less, "", partial(self._turn, name, -1), "minus", Style.CHOSEN)
        _draw_bars(form.painter, box.inflate(-280, -16), level)

    def _turn(self, name: str, step: int) -> None:
        """Raising any level ends a mute, and the host hears a sample of the new level."""
        level = min(MAX_VOLUME, max(0, getattr(self.settings, name) + step))
        self.context.change(**{name: level}, **{"muted": False} if step > 0 else {})
        if name == "voice_volume":
            self.context.voice.give_sample()
        elif name == "volume":
            self.context.play("chip")


def _talk() -> dict[Talk, str]:
    return {Talk.OFF: _("Off"), Talk.NAMES: _("Names only"), Talk.LIVELY: _("Lively")}


def _screens() -> dict[bool, str]:
    return {True: _("Fullscreen"), False: _("In a window")}


def _draw_bars(painter: Painter, box: FRect, level: int) -> None:
    ink = painter.colours.soft_ink
    for step, column in enumerate(columns(box, MAX_VOLUME, box.w / 36), 1):
        bar = box_at(column.center, column.w, box.h * (0.3 + 0.7 * step / MAX_VOLUME))
        bar.bottom = box.bottom
        painter.card(bar, ink, 6, opacity=1 if step <= level else 0.2)
