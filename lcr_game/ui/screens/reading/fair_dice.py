"""Are the dice fair? Tonight's faces, against what fair dice would give."""

from pygame import FRect

from lcr_game.base.language import _, counted, entry, number
from lcr_game.engine import Face
from lcr_game.party.scores import fairness
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, columns, rows
from lcr_game.ui.screens.guest_row import draw_guest_row
from lcr_game.ui.screens.host_screen import BODY, HostScreen
from lcr_game.ui.screens.reading.subject import Subject
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.form import Form
from lcr_game.words import results

_FEWEST_ROWS, _MOST_ROWS = 4, 8


class FairDice(Subject):
    title, icon = entry("Are the dice fair?"), "scales"

    def __init__(self, screen: HostScreen) -> None:
        super().__init__(screen)
        self._counting = screen.start_chore(fairness.tally(screen.shown.evening))
        self._has_arrows = screen.settings.has_arrows

    def draw(self, painter: Painter, form: Form) -> None:
        if self._counting.result is None:
            return
        self._tally = self._counting.result
        self._faces = list(self._tally.expected) or [f for f in Face if f != Face.WILD]
        left, right = columns(BODY, 2, 32)
        if self.screen.shown.evening.guests:
            self._draw_players(painter, right)
        else:
            left.centerx = BODY.centerx
        self._draw_verdict(painter, left)

    def _draw_verdict(self, painter: Painter, card: FRect) -> None:
        colours, inner = painter.colours, card.inflate(-56, -36)
        depth.paper(painter, card)
        verdict, reason = results.verdict(self._tally)
        painter.words(verdict, FRect(inner.topleft, (inner.w, 66)), 56, colours.ink)
        painter.words(reason, FRect(inner.x, inner.y + 66, inner.w, 84), 34, colours.soft_ink)
        bars = FRect(inner.x, inner.y + 154, inner.w, inner.h - 314)
        for face, box in zip(self._faces, rows(bars, len(self._faces), 4), strict=True):
            self._draw_bar(painter, face, box)
        hands = _("The game rolls the faces: no shake or throw can change them.")
        streaks = _("Everyone has streaks, so the verdict is for the whole table.")
        below = FRect(inner.x, bars.bottom + 4, inner.w, 150)
        painter.words(f"{hands} {streaks}", below, 32, colours.soft_ink)

    def _draw_bar(self, painter: Painter, face: Face, box: FRect) -> None:
        tally, colours = self._tally, painter.colours
        seen, expected = tally.seen[face], tally.expected.get(face, 0)
        scale = (box.w - 110) / max(1, *tally.seen.values(), *tally.expected.values(), 0)
        painter.face(face, self._has_arrows, (box.x + 42, box.centery), 60)
        x = box.x + 100
        counts = counted(
            "{count} rolled, {expected} expected",
            "{count} rolled, {expected} expected",
            seen,
            expected=number(round(expected)),
        )
        painter.text(counts, (x, box.centery - 20), 32, colours.ink, "left")
        painter.card(FRect(x, box.centery + 6, max(6, seen * scale), 24), colours.soft_ink, 8)
        painter.card(box_at((x + expected * scale, box.centery + 18), 6, 36), colours.ink, 3)

    def _draw_players(self, painter: Painter, box: FRect) -> None:
        counts = FRect(box.right - 90 * len(self._faces) - 12, box.y, 90 * len(self._faces), 64)
        xs = [cell.centerx for cell in columns(counts, len(self._faces), 0)]
        for face, x in zip(self._faces, xs, strict=True):
            painter.face(face, self._has_arrows, (x, counts.centery), 52)
        guests = list(self.screen.shown.evening.guests.values())
        listed = FRect(box.x, box.y + 76, box.w, box.h - 76)
        down = min(_MOST_ROWS, max(_FEWEST_ROWS, len(guests)))
        for guest, row in self.screen.pages.place(guests, listed, 1, down, 8):
            draw_guest_row(painter, guest, row, right=counts.x)
            for face, x in zip(self._faces, xs, strict=True):
                rolled = str(self._tally.by_player[guest.id][face])
                painter.text(rolled, (x, row.centery - 3), 36, painter.colours.ink)
