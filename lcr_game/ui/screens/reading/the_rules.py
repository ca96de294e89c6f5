"""The rules in force, on one screen, in pictures."""

from pygame import FRect, Vector2

from lcr_game.base.language import _, counted, entry
from lcr_game.engine import Face, Rules
from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.art import shapes
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import Point, columns
from lcr_game.ui.screens.host_screen import BODY, DONE, FOOTER
from lcr_game.ui.screens.reading.subject import Subject
from lcr_game.ui.theatre.actor import Actor, Spot
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.form import Form
from lcr_game.words import rules as rule_words
from lcr_game.words.devices import PROMPTS, Device

_OPENING = FRect(BODY.x, BODY.y - 12, BODY.w, 76)
_FACES = FRect(BODY.x, _OPENING.bottom + 8, BODY.w, 480)
_ENDS = FRect(BODY.x, _FACES.bottom + 20, BODY.w, 176)
_SMALL_PRINT = FRect(
    BODY.x, _ENDS.bottom + 6, DONE.x - BODY.x - 24, FOOTER.bottom - _ENDS.bottom - 16
)
_FIGURE_HEIGHT = 146


class TheRules(Subject):
    title, icon = entry("The rules"), "rules"

    def draw(self, painter: Painter, form: Form) -> None:
        screen, colours = self.screen, painter.colours
        rules = (screen.shown.game_under_way or screen.settings).rules
        opening = counted(
            "Everyone starts with {count} chip. Roll one die for each chip you have, up to three.",
            "Everyone starts with {count} chips. Roll one die for each chip you have, up to three.",
            rules.starting_chips,
        )
        painter.words(opening, _OPENING, 40, colours.text)
        faces = [face for face in Face if face in rules.sides]
        for face, card in zip(faces, columns(_FACES, len(faces), 20), strict=True):
            self._draw_face(painter, rules, face, card)
        left, right = columns(_ENDS, 2, 20)
        depth.paper(painter, left)
        self._draw_example(painter, 1, (left.x + 92, left.centery - 4), Mood.WAITING)
        waiting = _("No chips? You're not out! Wait for a neighbour to pass you one.")
        painter.words(waiting, _beside_picture(left), 40, colours.ink, "left")
        depth.paper(painter, right)
        painter.picture("art/trophy", (right.x + 92, right.centery - 4), 136)
        painter.words(rule_words.how_to_win(rules), _beside_picture(right), 40, colours.ink, "left")
        hint = _("Click anywhere, or press Space, to roll. Hold to shake the dice!")
        if screen.context.device not in (Device.MOUSE, Device.KEYBOARD):
            hint = _(PROMPTS[screen.context.device].roll) + "."
        painter.words(" ".join([*rule_words.notes(rules), hint]), _SMALL_PRINT, 36, colours.text)

    def _draw_example(self, painter: Painter, number: int, at: Point, mood: Mood) -> None:
        guest = Guest("", "", self.screen.guests.pictures[number])
        spot = Spot(at[0], at[1] + _FIGURE_HEIGHT / 2, _FIGURE_HEIGHT)
        Actor(guest, spot, Pose(mood)).draw(painter)

    def _draw_face(self, painter: Painter, rules: Rules, face: Face, card: FRect) -> None:
        depth.paper(painter, card)
        felt = FRect(card.x + 12, card.y + 12, card.w - 24, 144)  # White dice are lost on cream.
        painter.card(felt, painter.colours.raised, 16)
        die = Die.for_rules(rules, self.screen.settings.has_arrows)
        sides = die.sides_showing(face)[: 3 if die.has_pips else 1]
        for index, side in enumerate(sides):
            x = card.centerx + 100 * (index - (len(sides) - 1) / 2)
            painter.die(die, side, (x, felt.centery), 100 if len(sides) == 1 else 84)
        below = FRect(card.x + 16, card.bottom - 142, card.w - 32, 128)
        painter.words(rule_words.meaning(face), below, 38, painter.colours.ink)
        self._draw_effect(painter, face, Vector2(card.centerx, card.y + 250))

    def _draw_effect(self, painter: Painter, face: Face, middle: Vector2) -> None:
        """The roller, and where the chip goes."""
        if face == Face.DOT:
            self._draw_example(painter, 0, middle - (42, 0), Mood.CHEERING)
            painter.small_stack(middle + (60, 40), 64, 3)
            return
        way = -1 if face in (Face.LEFT, Face.WILD) else 1
        start, end = middle - (102 * way, 0), middle + (102 * way, 0)
        giver, taker = (2, 0) if face == Face.WILD else (0, 3)
        self._draw_example(painter, giver, start, Mood.IDLE)
        if face == Face.CENTER:
            painter.small_pot(end, 104)
        else:
            self._draw_example(painter, taker, end, Mood.PLEASED)
        painter.chip(middle - (18 * way, 0), 50)
        arrow = shapes.arrowhead(painter.pixels(36), painter.colours.soft_ink)
        painter.put(arrow, middle + (28 * way, 0), angle=90 - 90 * way)


def _beside_picture(card: FRect) -> FRect:
    return FRect(card.x + 180, card.y + 8, card.w - 200, card.h - 16)
