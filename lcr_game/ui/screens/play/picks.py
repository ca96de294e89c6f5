"""Pick a winner: one click for each guest who shouts a name."""

from collections import Counter
from functools import partial

from pygame import FRect

from lcr_game.base.language import _, counted, entry
from lcr_game.ui.render.art.figures import Mood, Pose
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, columns
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.guest_tile import draw_guest
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.theatre.timeline import Speech, Timeline
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.form import Form

_HOLDERS_HEIGHT = 170


class Picks(Scene, Sheet):
    heading = entry("Pick a winner!")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._holders = context.host.game.state.holders
        self._backers = context.host.backers_to_ask()
        self._picks: dict[str, str] = {}
        self.playhead.cut()
        self.playhead.start(Timeline(speeches=[Speech(0, {"picking": {}})]))

    def update(self, seconds: float) -> bool:
        has_changed = super().update(seconds)
        self.title = self.caption or _(self.heading)
        return has_changed

    def back(self) -> None:
        self.context.host.back(self._picks)
        super().back()

    def draw(self, painter: Painter, form: Form) -> None:
        body = self.frame(painter)
        top = FRect(body.x, body.y - 12, body.w, _HOLDERS_HEIGHT)
        backed = Counter(self._picks.values())
        for holder, box in zip(self._holders, columns(top, len(self._holders), 24), strict=True):
            self._draw_holder(painter, holder, box, backed[holder])
        count = len(self._backers)
        shape = (2, 4) if count <= 8 else (2, 6) if count <= 12 else (3, 7)
        room = FRect(body.x, top.bottom + 16, body.w, body.bottom - top.bottom - 8)
        for backer, row in self.pages.place(self._backers, room, *shape, 8):
            self._draw_backer(painter, form, backer, row)
        form.button(FRect(self.footer.topleft, (300, self.footer.h)), _("Skip"), self._skip)
        hint = _("No chips? Shout who you back. Click that face beside each name.")
        painter.words(hint, self.footer.inflate(-660, 0), 34, painter.colours.soft_text)
        self.done_button(form)

    def _draw_holder(self, painter: Painter, holder: str, box: FRect, backers: int) -> None:
        guest, colours = self.guests[holder], painter.colours
        painter.card(box, colours.raised, 24, colours.accent)
        painter.figure(
            guest,
            (box.x + 90, box.bottom - 8),
            150,
            Pose(Mood.CHEERING if backers else Mood.ANXIOUS),
        )
        words = FRect(box.x + 180, box.y + 14, box.w - 200, 84)
        painter.words(guest.name, words, 56, colours.accent, "left")
        backing = counted("{count} backer", "{count} backers", backers)
        painter.words(backing, FRect(words.x, words.bottom, words.w, 52), 36, align="left")

    def _draw_backer(self, painter: Painter, form: Form, backer: str, row: FRect) -> None:
        depth.slab(painter, row)
        size, picked = min(row.h - 8, 96), self._picks.get(backer)
        faces = FRect(
            row.right - (size + 14) * len(self._holders),
            row.y,
            (size + 14) * len(self._holders),
            row.h,
        )
        draw_guest(painter, self.guests[backer], FRect(row.topleft, (faces.x - row.x, row.h)))
        for holder, cell in zip(self._holders, columns(faces, len(self._holders), 0), strict=True):
            box = box_at(cell.center, size, size)
            is_hovered = form.area((backer, holder), box, partial(self._pick, backer, holder), size)
            if holder == picked:
                painter.disc(box.center, size + 12, painter.colours.accent)
            mood = Mood.CHEERING if holder == picked or is_hovered else Mood.IDLE
            opacity = 1 if picked in (None, holder) else 0.3
            painter.avatar(self.guests[holder], box.center, size - 4, mood, opacity)

    def _pick(self, backer: str, holder: str) -> None:
        """A second click takes it back."""
        if self._picks.pop(backer, None) != holder:
            self._picks[backer] = holder

    def _skip(self) -> None:
        self._picks.clear()
        self.back()
