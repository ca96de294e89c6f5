"""Every setting that is not a rule."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from pygame import FRect

from lcr_game.base.language import _, entry
from lcr_game.party.settings import FINISH_MINUTES, MAX_VOLUME, Speed, Talk
from lcr_game.ui.platform import system
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns, rows
from lcr_game.ui.render.theme import BY_DATE, all_themes, choose_theme
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.controls import Action
from lcr_game.ui.widgets.form import Form
from lcr_game.words import phrases

_SPEEDS = {
    Speed.RELAXED: entry("Relaxed"),
    Speed.NORMAL: entry("Normal"),
    Speed.FAST: entry("Fast"),
    Speed.INSTANT: entry("Instant"),
}
_TALK = {Talk.OFF: entry("Off"), Talk.NAMES: entry("Names only"), Talk.LIVELY: entry("Lively")}


class SettingRows:
    """Each method draws one setting."""

    def __init__(self, context: Context, form: Form) -> None:
        self._context = context
        self._form = form
        self._now = context.settings

    def _setter(self, name: str) -> Callable[[Any], None]:
        return lambda value: self._context.change(**{name: value})

    def _switch(self, box: FRect, label: str, name: str, about: str = "") -> None:
        self._form.toggle(box, label, getattr(self._now, name), self._setter(name), about)

    def speed(self, box: FRect) -> None:
        change = self._setter("speed")
        self._form.chooser(
            box, _("Speed"), list(Speed), self._now.speed, change, lambda s: _(_SPEEDS[s])
        )

    def autoplay(self, box: FRect) -> None:
        host, shown = self._context.host, self._context.audience.knows
        clock = self._context.clock

        def change(is_on: bool) -> None:
            host.game_plays_itself = clock.is_finishing = False
            self._context.change(autoplay=is_on)

        is_on = self._now.autoplay or (shown.game_plays_itself and shown.evening.under_way)
        is_on |= clock.is_finishing and shown.evening.is_between_heats
        self._form.toggle(box, _("Autoplay: the dice roll themselves"), is_on, change)

    def finish_in(self, box: FRect) -> None:
        def name(minutes: int) -> str:
            return phrases.minutes(minutes) if minutes else _("No limit")

        chosen, change = self._now.finish_minutes, self._setter("finish_minutes")
        self._form.chooser(
            box, _("Time limit"), sorted({*FINISH_MINUTES, chosen}), chosen, change, name
        )

    def last_few(self, box: FRect) -> None:
        self._switch(box, _("The last three roll their own"), "last_few_roll")

    def real_dice(self, box: FRect) -> None:
        self._switch(box, _("We roll real dice"), "real_dice")

    def _level(self, box: FRect, label: str, name: str, sample: Action = lambda: None) -> None:
        def change(level: int) -> None:
            was_raised = level >= max(1, getattr(self._now, name))
            self._context.change(**{name: level}, **({"muted": False} if was_raised else {}))
            sample()

        levels, now = range(MAX_VOLUME + 1), getattr(self._now, name)
        self._form.chooser(box, label, levels, now, change, lambda level: str(level or _("Off")))

    def volume(self, box: FRect) -> None:
        self._level(box, _("Volume"), "volume", partial(self._context.play, "chip"))

    def voice_volume(self, box: FRect) -> None:
        self._level(box, _("Voice"), "voice_volume", self._speak)

    def _speak(self) -> None:
        self._context.voice.give_sample()

    def music_volume(self, box: FRect) -> None:
        self._level(box, _("Music"), "music_volume")

    def effects_volume(self, box: FRect) -> None:
        self._level(box, _("Effects"), "effects_volume", partial(self._context.play, "chip"))

    def talk(self, box: FRect) -> None:
        change = self._setter("talk")
        self._form.chooser(
            box, _("Announcer"), list(Talk), self._now.talk, change, lambda talk: _(_TALK[talk])
        )

    def mute(self, box: FRect) -> None:
        self._switch(box, _("Mute everything (M)"), "muted")

    def fullscreen(self, box: FRect) -> None:
        label = _("Fullscreen") if system.IS_A_MAC else _("Fullscreen (F11)")  # a Mac keeps F11
        self._switch(box, label, "fullscreen")

    def theme(self, box: FRect) -> None:
        def name(theme: str) -> str:
            return (
                _("By the date") if theme == BY_DATE else _(choose_theme(theme, date.today()).title)
            )

        themes, change = [BY_DATE, *all_themes()], self._setter("theme")
        self._form.chooser(box, _("Theme"), themes, self._now.theme, change, name, wraps=True)

    def reduced_motion(self, box: FRect) -> None:
        self._switch(box, _("Reduced motion"), "reduced_motion")

    def arrow_dice(self, box: FRect) -> None:
        def change(is_on: bool) -> None:
            """Switched back, it follows the language and the way to play again."""
            self._context.change(
                arrow_dice=None if is_on == self._now.usually_has_arrows else is_on
            )

        self._form.toggle(box, _("Arrows on the dice, not letters"), self._now.has_arrows, change)

    def large_print(self, box: FRect) -> None:
        self._switch(box, _("Large print"), "large_print")

    def other_screen(self, box: FRect) -> None:
        display = self._context.display

        def move() -> None:
            self._context.change(display=display.move_to_next_screen())

        self._form.button(
            box, _("Move to other screen"), move if display.screens > 1 else None, "screen"
        )


class SettingsSheet(Sheet):
    heading = entry("Settings")

    def draw(self, painter: Painter, form: Form) -> None:
        show = SettingRows(self.context, form)
        play = [
            show.speed,
            show.autoplay,
            show.finish_in,
            show.last_few,
            show.real_dice,
            show.arrow_dice,
        ]
        look = [
            show.volume,
            show.theme,
            show.large_print,
            show.reduced_motion,
            show.fullscreen,
        ]
        left, right = columns(self.frame(painter, (1728, 930)), 2, 32)
        for column, draws in ((left, play), (right, look)):
            for draw, box in zip(draws, rows(column, len(play), 18), strict=False):
                draw(box)
        show.other_screen(FRect(self.footer.topleft, (520, self.footer.h)))
        beside = FRect(right.x, self.footer.y, 480, self.footer.h)
        form.button(beside, _("Voice and music"), self.to(To.SOUND), "speaker")
        self.done_button(form)


class SoundSheet(Sheet):
    heading = entry("Voice and music")

    def draw(self, painter: Painter, form: Form) -> None:
        show = SettingRows(self.context, form)
        draws = [show.talk, show.voice_volume, show.music_volume, show.effects_volume, show.mute]
        body = self.frame(painter, (1000, 820))
        for draw, box in zip(draws, rows(body, len(draws), 18), strict=True):
            draw(box)
        self.done_button(form)
