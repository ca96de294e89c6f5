"""The parts of the stage that are spoken for, whoever is at the table."""

from pygame import FRect

TOP_LINE = FRect(340, 66, 1240, 76)  # low enough that an accented capital keeps off the margin
HEADROOM = 142  # no figure reaches above this
LARGE_TOP_LINE, LARGE_HEADROOM = FRect(344, 60, 1290, 124), 184  # in large print
MENU_BUTTON = FRect(1740, 54, 84, 84)
LIST_BUTTON = FRect(1644, 54, 84, 84)
RULES_CORNER = FRect(96, 54, 240, 160)
COUNT_CORNER = FRect(96, 962, 210, 64)
KEY_CORNER = FRect(1608, 936, 216, 90)

POT = FRect(812, 484, 296, 206)
# On either side of the pot: where dice come to rest, and then where the cue or the keys go.
LOBES = (FRect(496, 506, 306, 176), FRect(1118, 506, 306, 176))

RESERVED = (RULES_CORNER, COUNT_CORNER, KEY_CORNER, POT, *LOBES)
# Spots in them that are always clear, for dice that find no other.
DICE_HOMES = ((565, 640), (728, 640), (1192, 640), (1355, 640))

# In set-up the middle holds a message, two rows of controls and a hint.
SET_UP_MESSAGE = FRect(540, 432, 840, 96)
SET_UP_CONTROLS = FRect(510, 536, 900, 190)
SET_UP_HINT = FRect(590, 728, 740, 40)
RESERVED_IN_SET_UP = (*RESERVED, SET_UP_MESSAGE, SET_UP_CONTROLS, SET_UP_HINT)
