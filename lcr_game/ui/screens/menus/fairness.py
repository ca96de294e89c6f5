"""Are the dice fair? Tonight's faces, against what fair dice would give."""

from pygame import FRect

from lcr_game.base.language import _, counted, entry, number
from lcr_game.engine import Face
from lcr_game.party.scores import fairness
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, columns, rows
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.guest_tile import draw_guest
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.form import Form
from lcr_game.words import results


class Fairness(Sheet):
    heading = entry("Are the dice fair?")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._counting = self.start_chore(fairness.tally(self.shown.evening))

    def draw(self, painter: Painter, form: Form) -> None:
        left, right = columns(self.frame(painter), 2, 40)
        self.done_button(form)
        if self._counting.result is None:
            return
        self._tally = self._counting.result
        self._faces = list(self._tally.expected) or [f for f in Face if f != Face.WILD]
        verdict, reason = results.verdict(self._tally)
        painter.words(verdict, FRect(left.topleft, (left.w, 70)), 56)
        painter.words(reason, FRect(left.x, left.y + 72, left.w, 92), 34, painter.colours.soft_text)
        bars = FRect(left.x, left.y + 184, left.w, left.h - 184)
        for face, box in zip(self._faces, rows(bars, len(self._faces), 10), strict=True):
            self._draw_bar(painter, face, box)
        self._draw_players(painter, right)
        note = _("Everyone has streaks, so the verdict is for the whole table.")
        room = FRect(self.footer.topleft, (self.footer.w - 330, self.footer.h))
        hands = _("The game rolls the faces: no shake or throw can change them.")
        for words, line in zip((hands, note), rows(room, 2, 0), strict=True):
            painter.words(words, line, 32, painter.colours.soft_text, "left")

    def _draw_bar(self, painter: Painter, face: Face, box: FRect) -> None:
        tally, colours = self._tally, painter.colours
        seen, expected = tally.seen[face], tally.expected.get(face, 0)
        scale = (box.w - 110) / max(1, *tally.seen.values(), *tally.expected.values(), 0)
        painter.face(face, self.settings.has_arrows, (box.x + 42, box.centery), 68)
        x = box.x + 100
        counts = counted(
            "{count} rolled, {expected} expected",
            "{count} rolled, {expected} expected",
            seen,
            expected=number(round(expected)),
        )
        painter.text(counts, (x, box.centery - 24), 32, align="left")
        painter.card(FRect(x, box.centery + 6, max(6, seen * scale), 28), colours.accent, 8)
        painter.card(box_at((x + expected * scale, box.centery + 20), 6, 44), colours.text, 3)

    def _draw_players(self, painter: Painter, box: FRect) -> None:
        counts = FRect(box.right - 90 * len(self._faces), box.y, 90 * len(self._faces), 64)
        xs = [cell.centerx for cell in columns(counts, len(self._faces), 0)]
        for face, x in zip(self._faces, xs, strict=True):
            painter.face(face, self.settings.has_arrows, (x, counts.centery), 48)
        guests = list(self.shown.evening.guests.values())
        listed = FRect(box.x, box.y + 72, box.w, box.h - 72)
        for guest, row in self.pages.place(guests, listed, 1, 9, 8):
            painter.card(row, painter.colours.raised, 18)
            draw_guest(painter, guest, FRect(row.topleft, (counts.x - row.x, row.h)))
            for face, x in zip(self._faces, xs, strict=True):
                painter.text(str(self._tally.by_player[guest.id][face]), (x, row.centery), 32)
