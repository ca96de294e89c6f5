"""The one screen for anything that is only to be read."""

from lcr_game.base.language import _
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.host_screen import HostScreen
from lcr_game.ui.screens.reading.about import About
from lcr_game.ui.screens.reading.fair_dice import FairDice
from lcr_game.ui.screens.reading.subject import Subject
from lcr_game.ui.screens.reading.the_rules import TheRules
from lcr_game.ui.widgets.form import Form

SUBJECTS = (TheRules, FairDice, About)


class Reading(HostScreen):
    has_gear = False

    def __init__(self, context: Context, subject: type[Subject] = TheRules) -> None:
        super().__init__(context)
        self.title, self.subject = _(subject.title), subject(self)

    def draw(self, painter: Painter, form: Form) -> None:
        self.done_button(form)
        self.subject.draw(painter, form)
