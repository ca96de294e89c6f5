"""Something to read about."""

from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.host_screen import HostScreen
from lcr_game.ui.widgets.form import Form


class Subject:
    title = ""  # It is a catalogue entry.
    icon = ""

    def __init__(self, screen: HostScreen) -> None:
        self.screen = screen

    def draw(self, painter: Painter, form: Form) -> None:
        """It fills the screen's `BODY`."""
        raise NotImplementedError
