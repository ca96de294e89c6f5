"""How long the game will take, how long there is, and how to make the two agree."""

from contextlib import suppress
from functools import partial

from pygame import FRect

from lcr_game.base.language import _, counted, entry
from lcr_game.base.mistake import Mistake
from lcr_game.party.settings import MAX_MINUTES
from lcr_game.planning.estimate import Estimate
from lcr_game.ui.platform.intents import Intent
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.field import FIELD, Field
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words import phrases

_USUAL_MINUTES = (0, 5, 10, 15, 20, 30, 45)


class TimeLimit(Sheet):
    heading = entry("How long do you have?")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._estimate = Estimate(self.context.party, context.clock)
        self._minutes = self.field = Field(
            "", 4, self.back, str(self.settings.finish_minutes or "")
        )
        self.controls.focus = FIELD

    def handle(self, intent: Intent) -> None:
        super().handle(intent)
        with suppress(Mistake):  # it is said when they leave
            self._follow_typing()

    def back(self) -> None:
        self._follow_typing()
        super().back()

    def _choose(self, minutes: int) -> None:
        """Even the same again is counted afresh."""
        self._minutes.set(str(minutes or ""))
        self.context.change(finish_minutes=minutes)

    def _follow_typing(self) -> None:
        typed = self._minutes.value.strip() or "0"
        if not typed.isdecimal() or int(typed) > MAX_MINUTES:
            raise Mistake(
                _("A time limit is whole minutes, up to {most}.").format(most=MAX_MINUTES)
            )
        if int(typed) != self.settings.finish_minutes:
            self.context.change(finish_minutes=int(typed))

    def draw(self, painter: Painter, form: Form) -> None:
        body = self.frame(painter, (1500, 860))
        row = FRect(body.topleft, (body.w, 88))
        painter.words(_("Minutes"), FRect(row.topleft, (230, row.h)), 40, align="left")
        self._minutes.paint(form, FRect(row.x + 240, row.y, 170, row.h))
        if self.settings.finish_by and (left := self.context.clock.minutes_left) is not None:
            rest = FRect(row.x + 440, row.y, row.w - 440, row.h)
            painter.words(phrases.time_left(left), rest, 40, painter.colours.accent, "left")
        for minutes, box in zip(
            _USUAL_MINUTES, columns(row.move(0, 110), len(_USUAL_MINUTES), 14), strict=True
        ):
            style = Style.CHOSEN if minutes == self.settings.finish_minutes else Style.PLAIN
            choose = partial(self._choose, minutes)
            form.button(box, str(minutes or _("No limit")), choose, style=style)
        try:
            self._draw_advice(painter, form, FRect(body.x, body.y + 226, body.w, body.h - 226))
        except Mistake as too_few:
            painter.words(
                str(too_few), FRect(body.x, body.y + 226, body.w, 200), 40, painter.colours.warning
            )
        self.done_button(form)

    def _draw_advice(self, painter: Painter, form: Form, room: FRect) -> None:
        settings, colours = self.settings, painter.colours
        is_endless = self._estimate.may_never_end(settings)
        is_over = is_endless or self._estimate.is_over_the_limit(settings)
        length = self._estimate.length(settings)
        painter.words(
            length,
            FRect(room.topleft, (room.w, 90)),
            64,
            colours.warning if is_over else colours.accent,
        )
        note = FRect(room.x, room.y + 94, room.w, 84)
        if is_over:
            advice = _("That may not fit. Any of these will:")
            if is_endless:
                advice = _("With these rules, the pot is taken faster than it fills.")
            painter.words(advice, note, 40)
            remedies = self._estimate.remedies(settings)
            tiles = FRect(room.x, note.bottom + 8, room.w, room.bottom - note.bottom - 8)
            for (title, changes, minutes), box in zip(
                remedies, columns(tiles, len(remedies) or 1, 20), strict=False
            ):
                form.tile(title, box, partial(self.context.change, **changes), title)
                painter.words(
                    title, FRect(box.x + 16, box.y + 12, box.w - 32, 104), 44, colours.accent
                )
                about = counted("About {count} minute", "About {count} minutes", minutes)
                painter.words(about, FRect(box.x + 16, box.y + 116, box.w - 32, 56), 36)
        elif length and settings.finish_minutes:
            painter.words(
                _("That fits. The table shows the time left, and speeds up if it falls behind."),
                note,
                36,
            )
