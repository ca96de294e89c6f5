"""The version, the credits and the licences."""

import re
from collections.abc import Iterator
from itertools import islice

from pygame import FRect

from lcr_game import __version__
from lcr_game.base import notices
from lcr_game.base.language import _, entry
from lcr_game.ui.render import text
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import Open, To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.form import Form

_SIZE = 32
_LINE_WIDTH = 1640
_LINES_A_PAGE = 17
_RULE = re.compile(r"([-=*_~#])\1{3,}")


class About(Sheet):
    heading = entry("About")

    def draw(self, painter: Painter, form: Form) -> None:
        body = self.frame(painter)
        painter.picture("art/logo", (body.centerx, body.y + 116), 560)
        version = _("Version {version}").format(version=__version__)
        painter.text(version, (body.centerx, body.y + 276), 44, painter.colours.accent)
        below = FRect(body.x, body.y + 330, body.w, body.h - 350)
        painter.words(" ".join(map(_, notices.CREDITS)), below, 36)
        licences = FRect(self.footer.topleft, (420, self.footer.h))
        form.button(licences, _("Licences"), self.to(To.LICENCES), "scales")
        self.done_button(form)


class Licences(Sheet):
    heading = entry("Licences")

    def draw(self, painter: Painter, form: Form) -> None:
        for name, box in self.pages.place(notices.names(), self.frame(painter), 5, 9):
            form.button(box, name, self.to(Open(Licence, name)), size=_SIZE)
        self.done_button(form)


class Licence(Sheet):
    """A long one is set a page to a frame, so that it opens at once."""

    def __init__(self, context: Context, name: str) -> None:
        super().__init__(context)
        self.title = name
        self._unset = _lines(notices.licence(name))
        self._lines: list[str] = []

    def update(self, seconds: float) -> bool:
        more = list(islice(self._unset, _LINES_A_PAGE))
        self._lines += more
        return bool(more)

    def draw(self, painter: Painter, form: Form) -> None:
        for line, box in self.pages.place(self._lines, self.frame(painter), 1, _LINES_A_PAGE, 0):
            painter.text(line, box.midleft, _SIZE, align="left")
        self.done_button(form)


def _lines(licence: str) -> Iterator[str]:
    """Its own line ends were chosen for another width, so only its paragraphs are kept."""
    for paragraph in re.split(r"\n\s*\n", _RULE.sub("", licence)):
        if words := " ".join(paragraph.split()):
            yield from text.wrap(words, _SIZE, _LINE_WIDTH)
            yield ""
