"""The parts of the stage that are spoken for, whoever is at the table."""

from typing import NamedTuple

from pygame import FRect

from lcr_game.ui.render.stage import MIDDLE_X

TOP_LINE = FRect(340, 66, 1240, 76)  # low enough that an accented capital keeps off the margin
HEADROOM = 142  # no figure reaches above this
LARGE_TOP_LINE, LARGE_HEADROOM = FRect(344, 60, 1290, 124), 184  # in large print
LARGE_SECOND_LINE = FRect(344, 186, 1290, 78)  # clear of up to 16 figures
MENU_BUTTON = FRect(1740, 54, 84, 84)
LIST_BUTTON = FRect(1644, 54, 84, 84)
RULES_CORNER = FRect(96, 54, 240, 160)
NOTICE = FRect(1484, 146, 340, 190)  # in heats and their final
COUNT_CORNER = FRect(96, 962, 310, 64)


class Middle(NamedTuple):
    """What lies on the felt, and must stay in sight."""

    pot_y: int  # of the ground under the bowl
    bowl_radius: int
    tray_y: int
    key: tuple[int, int]  # the top left of the key to ordinary dice
    has_notice: bool = False

    @property
    def pot(self) -> tuple[float, float]:
        return MIDDLE_X, self.pot_y

    @property
    def pot_box(self) -> FRect:
        radius = self.bowl_radius
        return FRect(MIDDLE_X - radius, self.pot_y - radius, 2 * radius, 1.38 * radius)

    @property
    def beside_the_pot(self) -> list[FRect]:
        """Where a present might wait, best first."""
        pot = self.pot_box
        return [
            FRect(x, self.tray_y - size, size, size)
            for size in (self.bowl_radius + 6, 92, 76, 60)
            for x in (pot.right + 6, pot.left - 6 - size)
        ]

    @property
    def tray(self) -> FRect:
        """The roll's row; then the same row, smaller, above the cue or the keys for real dice."""
        return FRect(MIDDLE_X - 400, self.tray_y, 800, 176)

    @property
    def key_box(self) -> FRect:
        return FRect(self.key, (216, 90))

    @property
    def reserved(self) -> tuple[FRect, ...]:
        counted = () if self.key == AMONG_FEW.key else (COUNT_CORNER,)
        corners = (RULES_CORNER, *counted, *[NOTICE] * self.has_notice)
        return *corners, self.key_box, self.pot_box, self.tray


AMONG_FEW = Middle(672, 122, 738, (852, 936))  # nobody sits in front
AMONG_MANY = Middle(528, 98, 566, (1608, 936))

# In set-up the middle holds a message, two rows of controls and a hint.
SET_UP_MESSAGE = FRect(540, 432, 840, 96)
SET_UP_CONTROLS = FRect(510, 536, 900, 190)
SET_UP_HINT = FRect(590, 728, 740, 40)
SET_UP_EASY = FRect(96, 150, 320, 84)
RESERVED_IN_SET_UP = (RULES_CORNER, SET_UP_EASY, SET_UP_MESSAGE, SET_UP_CONTROLS, SET_UP_HINT)
