"""Every setting that is not a rule, as a table, and the two sheets that show them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any

from pygame import FRect

from lcr_game.base.language import _, entry
from lcr_game.party.autoplay import PlayOut
from lcr_game.party.settings import FINISH_MINUTES, MAX_VOLUME, Speed, Talk
from lcr_game.ui.platform import system
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns, rows
from lcr_game.ui.render.theme import BY_DATE, all_themes, choose_theme
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.form import Form
from lcr_game.words import phrases


def _store(context: Context, name: str, value: object) -> None:
    context.change(**{name: value})


@dataclass(frozen=True)
class Setting:
    name: str  # It is a field of `Settings`.
    label: str  # It is a catalogue entry.
    # Given the value in force, it lists the values and their words. A switch has none.
    choices: Callable[[Any], dict[Any, str]] | None = None
    wraps: bool = False
    read: Callable[[Context], object] | None = None  # for one that shows more than its field
    write: Callable[[Context, str, Any], None] = _store
    label_on_a_mac: str = ""


def _speeds(_now: Speed) -> dict[Speed, str]:
    return dict(zip(Speed, (_("Relaxed"), _("Normal"), _("Fast"), _("Instant")), strict=True))


def _talk(_now: Talk) -> dict[Talk, str]:
    return {Talk.OFF: _("Off"), Talk.NAMES: _("Names only"), Talk.LIVELY: _("Lively")}


def _time_limits(now: int) -> dict[int, str]:
    limits = sorted({*FINISH_MINUTES, now})
    return {minutes: phrases.minutes(minutes) if minutes else _("No limit") for minutes in limits}


def _levels(_now: int) -> dict[int, str]:
    return {level: str(level or _("Off")) for level in range(MAX_VOLUME + 1)}


def _themes(_now: str) -> dict[str, str]:
    titles = {name: _(choose_theme(name, date.today()).title) for name in all_themes()}
    return {BY_DATE: _("By the date"), **titles}


def _set_autoplay(context: Context, name: str, is_on: bool) -> None:
    """The switch also takes back a game that is being played out."""
    context.host.play_out = PlayOut.NOTHING
    _store(context, name, is_on)


def _set_arrows(context: Context, name: str, is_on: bool) -> None:
    """Switched back, it follows the language and the way to play again."""
    _store(context, name, None if is_on == context.settings.usually_has_arrows else is_on)


def _set_level(context: Context, name: str, level: int) -> None:
    """Raising any level ends a mute, and the host hears a sample of the new level."""
    if level >= max(1, getattr(context.settings, name)):
        context.change(muted=False)
    _store(context, name, level)
    if name == "voice_volume":
        context.voice.give_sample()
    elif name != "music_volume":
        context.play("chip")


_PLAY = (
    Setting("speed", entry("Speed"), _speeds),
    Setting(
        "autoplay",
        entry("Autoplay: the dice roll themselves"),
        read=lambda context: context.audience.knows.is_on_autoplay,
        write=_set_autoplay,
    ),
    Setting("finish_minutes", entry("Time limit"), _time_limits),
    Setting("last_few_roll", entry("The last three roll their own")),
    Setting("real_dice", entry("We roll real dice")),
    Setting(
        "arrow_dice",
        entry("Arrows on the dice, not letters"),
        read=lambda context: context.settings.has_arrows,
        write=_set_arrows,
    ),
)
_ROOM = (
    Setting("volume", entry("Volume"), _levels, write=_set_level),
    Setting("theme", entry("Theme"), _themes, wraps=True),
    Setting("large_print", entry("Large print")),
    Setting("reduced_motion", entry("Reduced motion")),
    Setting("fullscreen", entry("Fullscreen (F11)"), label_on_a_mac=entry("Fullscreen")),
)
_SOUND = (
    Setting("talk", entry("Announcer"), _talk),
    Setting("voice_volume", entry("Voice"), _levels, write=_set_level),
    Setting("music_volume", entry("Music"), _levels, write=_set_level),
    Setting("effects_volume", entry("Effects"), _levels, write=_set_level),
    Setting("muted", entry("Mute everything (M)")),
)


def draw_settings(
    context: Context, form: Form, settings: Sequence[Setting], boxes: Sequence[FRect]
) -> None:
    for setting, box in zip(settings, boxes, strict=True):
        label = _((system.IS_A_MAC and setting.label_on_a_mac) or setting.label)
        now = setting.read(context) if setting.read else getattr(context.settings, setting.name)
        change = partial(setting.write, context, setting.name)
        if setting.choices:
            words = setting.choices(now)
            now = now if now in words else next(iter(words))  # A saved theme may have gone.
            form.chooser(box, label, [*words], now, change, words.__getitem__, wraps=setting.wraps)
        else:
            form.toggle(box, label, bool(now), change)


class SettingsSheet(Sheet):
    heading = entry("Settings")

    def draw(self, painter: Painter, form: Form) -> None:
        left, right = columns(self.frame(painter, (1728, 930)), 2, 32)
        draw_settings(self.context, form, _PLAY, rows(left, len(_PLAY), 18))
        *boxes, last = rows(right, len(_ROOM) + 1, 18)
        draw_settings(self.context, form, _ROOM, boxes)
        form.button(last, _("Voice and music"), self.to(To.SOUND), "speaker")
        move = self._move if self.context.display.screens > 1 else None
        corner = FRect(self.footer.topleft, (520, self.footer.h))
        form.button(corner, _("Move to other screen"), move, "screen")
        self.done_button(form)

    def _move(self) -> None:
        self.context.change(display=self.context.display.move_to_next_screen())


class SoundSheet(Sheet):
    heading = entry("Voice and music")

    def draw(self, painter: Painter, form: Form) -> None:
        body = self.frame(painter, (1000, 820))
        draw_settings(self.context, form, _SOUND, rows(body, len(_SOUND), 18))
        self.done_button(form)
