"""The parts of the stage that are spoken for, whoever is at the table."""

from typing import NamedTuple

from pygame import FRect

from lcr_game.ui.render.art.figures import FIGURE_WIDTH
from lcr_game.ui.render.stage import MIDDLE_X, box_at
from lcr_game.ui.theatre.camera import LOW, RAISED, SEATED, Camera

TOP_LINE = FRect(340, 66, 1240, 76)  # low enough that an accented capital keeps off the margin
HEADROOM = 142  # no figure reaches above this
LARGE_TOP_LINE, LARGE_SECOND_LINE = FRect(344, 60, 1290, 124), FRect(344, 184, 1232, 62)
LARGE_HEADROOM = 248
CUE_HEIGHT = 96
MENU_BUTTON = FRect(1740, 54, 84, 84)
LIST_BUTTON = FRect(1644, 54, 84, 84)
RULES_CORNER = FRect(96, 54, 240, 160)
NOTICE = FRect(1484, 146, 340, 190)  # in heats and their final


def above_the_cue(tray: FRect) -> FRect:
    """It is narrower than the tray, which leaves its corners to the stacks."""
    return FRect(tray.x + 44, tray.y, tray.w - 88, tray.h - CUE_HEIGHT - 6)


class Mark(NamedTuple):
    """A place on the felt for a guest who has stepped forward."""

    way: int  # in seats to the roller's left
    foot: tuple[int, int]
    height: int
    name_size: int
    plate_width: int  # at most
    stack: tuple[int, int]

    @property
    def boxes(self) -> tuple[FRect, FRect]:
        (x, y), height, drop = self.foot, self.height, self.name_size * 5 // 4 + 4
        figure = box_at((x, y - height / 2), height * FIGURE_WIDTH, height)
        return figure, box_at((x, y + drop / 2), self.plate_width, drop)


class Middle(NamedTuple):
    """A view of the table, with what lies on its felt and must stay in sight."""

    camera: Camera
    pot: tuple[int, int]  # the ground under the bowl
    bowl_radius: int
    tray_top: tuple[int, int]
    marks: tuple[Mark, ...] = ()
    key: tuple[int, int] = (96, 220)  # the top left of the key to ordinary dice
    is_large: bool = False
    has_count: bool = False
    has_notice: bool = False
    has_key: bool = False

    @property
    def amount(self) -> FRect:
        """It is on the front of the bowl, unless it is so large that it would hide it."""
        x, y = self.pot
        if self.is_large:
            return FRect(x + self.bowl_radius + 8, y - 92, 320, 108)
        return box_at((x, y - 6), 2.2 * self.bowl_radius, 56)

    @property
    def pot_box(self) -> FRect:
        (x, y), radius = self.pot, self.bowl_radius
        return FRect(x - radius, y - 0.85 * radius, 2 * radius, radius).union(self.amount)

    @property
    def beside_the_pot(self) -> list[FRect]:
        """Where a present might wait, best first."""
        pot = self.pot_box
        boxes = (
            FRect(x, y - size, size, size)
            for size in (self.bowl_radius + 6, 76, 60)
            for x, y in (
                (pot.right + 6, pot.bottom),
                (pot.left - 6 - size, pot.bottom),
                (pot.centerx - size / 2, pot.top - 6),
                (self.tray.right + 6, self.tray.bottom - 30),
            )
        )
        return [box for box in boxes if box.collidelist(self.reserved) < 0]

    @property
    def tray(self) -> FRect:
        """The roll's row; then the same row, smaller, above the cue or the keys for real dice."""
        x, y = self.tray_top
        return FRect(x - 400, y, 800, 236 if self.is_large else 176)

    @property
    def key_box(self) -> FRect:
        return FRect(self.key, (216, 90))

    @property
    def count_box(self) -> FRect:
        """It says how many have chips."""
        return FRect((96, 222, 240, 108) if self.is_large else (1514, 150, 310, 64))

    @property
    def reserved(self) -> tuple[FRect, ...]:
        corners = (RULES_CORNER, *[self.count_box] * self.has_count, *[NOTICE] * self.has_notice)
        keys = FRect(self.tray.x, self.tray.bottom - CUE_HEIGHT, self.tray.w, CUE_HEIGHT)
        return (
            *corners,
            *[self.key_box] * self.has_key,
            self.pot_box,
            above_the_cue(self.tray),
            keys,
        )

    @property
    def kept_from_seats(self) -> tuple[FRect, ...]:
        """Straight behind a pot that is near the far rim, a guest would have no room for chips."""
        behind = [FRect(MIDDLE_X, self.camera.table_top.top - 40, 1, 1)]
        marked = (box for mark in self.marks for box in mark.boxes)
        return *self.reserved, *marked, *behind * (self.pot == AMONG_MANY.pot)


_TRIO = (
    Mark(0, (960, 620), 320, 44, 420, (1172, 560)),
    Mark(1, (1426, 632), 216, 36, 340, (1416, 764)),
    Mark(-1, (494, 632), 216, 36, 340, (504, 764)),
)
_SOLO = (Mark(0, (560, 744), 296, 72, 420, (748, 600)),)
AMONG_FEW = Middle(LOW, (960, 692), 104, (960, 742), key=(852, 936))
AMONG_MANY = Middle(SEATED, (960, 465), 84, (960, 501))
IN_A_CROWD = Middle(RAISED, (706, 540), 84, (960, 700), _TRIO)
FEW_IN_LARGE_PRINT = Middle(
    Camera(21.3, 0.92, MIDDLE_X, 740), (840, 730), 84, (960, 774), (), (1608, 190), is_large=True
)
MANY_IN_LARGE_PRINT = Middle(
    Camera(22.9, 0.96, MIDDLE_X, 613), (980, 530), 76, (1174, 574), _SOLO, (1608, 190), True
)
