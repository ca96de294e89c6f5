"""The version and the credits, and after them every licence in turn."""

import re
from functools import partial

from pygame import FRect

from lcr_game import __version__
from lcr_game.base import notices
from lcr_game.base.chore import Steps
from lcr_game.base.language import _, entry
from lcr_game.ui.render import text
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.screens.host_screen import BODY, FOOTER, HostScreen
from lcr_game.ui.screens.reading.subject import Subject
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.form import Form

_SIZE = 32
_PAGE = BODY.inflate(-88, -56)
_LINES_A_PAGE = 18
_SECONDS_TO_APPEAR = 0.1
_RULE = re.compile(r"([-=*_~#])\1{3,}")
_TURNING = FRect(FOOTER.topleft, (660, FOOTER.h))


class About(Subject):
    title, icon = entry("About"), "heart"

    def __init__(self, screen: HostScreen) -> None:
        super().__init__(screen)
        self._names = [screen.title]
        self._place = 0  # among those names
        self._lines: list[str] = []
        screen.start_chore(self._find_the_licences())

    def _find_the_licences(self) -> Steps[None]:
        """Asking every package takes most of a frame, so it waits for one of its own."""
        while self.screen.age < _SECONDS_TO_APPEAR:
            yield
        self._names += notices.names()

    def draw(self, painter: Painter, form: Form) -> None:
        before, after = columns(_TURNING, 2)
        onward = _("Next licence") if self._place else _("Licences")
        if self._place:
            depth.paper(painter, BODY)
            for line, box in self.screen.pages.place(self._lines, _PAGE, 1, _LINES_A_PAGE, 0):
                painter.text(line, box.midleft, _SIZE, painter.colours.ink, "left")
        else:
            self._draw_credits(painter)
        if self._names[1:]:
            form.button(before, onward, partial(self._turn, 1), "forward")
        if self._place:
            form.button(after, _("Previous"), partial(self._turn, -1), "back")

    def _draw_credits(self, painter: Painter) -> None:
        painter.picture("art/logo", (BODY.centerx, BODY.y + 150), 680)
        card = FRect(BODY.x, BODY.y + 330, BODY.w, BODY.h - 330)
        depth.paper(painter, card)
        version = _("Version {version}").format(version=__version__)
        painter.text(version, (card.centerx, card.y + 56), 48, painter.colours.soft_ink)
        below = FRect(_PAGE.x, card.y + 96, _PAGE.w, card.h - 124)
        painter.words(" ".join(map(_, notices.CREDITS)), below, 40, painter.colours.ink)

    def _turn(self, step: int) -> None:
        screen, self._place = self.screen, (self._place + step) % len(self._names)
        screen.title, screen.pages.page, screen.pages.count = self._names[self._place], 0, 1
        screen.context.chores.drop(screen)
        self._lines = []
        if self._place:
            screen.start_chore(self._set(notices.licence(screen.title)))

    def _set(self, licence: str) -> Steps[None]:
        """Its own line ends were chosen for another width, so only its paragraphs are kept."""
        for paragraph in re.split(r"\n\s*\n", _RULE.sub("", licence)):
            if words := " ".join(paragraph.split()):
                self._lines += [*text.wrap(words, _SIZE, int(_PAGE.w)), ""]
                yield
