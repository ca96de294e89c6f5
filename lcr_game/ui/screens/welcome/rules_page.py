"""The rules in force, on one screen, in pictures."""

from pygame import FRect, Vector2

from lcr_game.base.language import _, counted, entry
from lcr_game.engine import Face, Rules
from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.art import shapes
from lcr_game.ui.render.art.portraits import Mood
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.form import Form
from lcr_game.words import rules as rule_words
from lcr_game.words.devices import PROMPTS, Device


class RulesPage(Sheet):
    heading = entry("The rules")

    def draw(self, painter: Painter, form: Form) -> None:
        in_game = self.shown.game_under_way
        rules = in_game.rules if in_game else self.settings.rules
        body = self.frame(painter)
        opening = counted(
            "Everyone starts with {count} chip. Roll one die for each chip you have, up to three.",
            "Everyone starts with {count} chips. Roll one die for each chip you have, up to three.",
            rules.starting_chips,
        )
        painter.words(opening, FRect(body.x, body.y - 20, body.w, 76), 40)
        faces = [face for face in Face if face in rules.sides]
        cards = columns(FRect(body.x, body.y + 64, body.w, 456), len(faces), 20)
        for face, card in zip(faces, cards, strict=True):
            self._draw_face(painter, rules, face, card)
        left, right = columns(FRect(body.x, body.y + 540, body.w, 172), 2, 20)
        painter.card(left, painter.colours.raised, 24)
        painter.avatar(self._example(1), (left.x + 92, left.centery), 128, Mood.WAITING)
        waiting = _("No chips? You're not out! Wait for a neighbour to pass you one.")
        painter.words(waiting, _beside_picture(left), 40, align="left")
        painter.card(right, painter.colours.raised, 24)
        painter.picture("art/trophy", (right.x + 92, right.centery), 136)
        painter.words(rule_words.how_to_win(rules), _beside_picture(right), 40, align="left")
        hint = _("Click anywhere, or press Space, to roll. Hold to shake the dice!")
        if self.context.device not in (Device.MOUSE, Device.KEYBOARD):
            hint = _(PROMPTS[self.context.device].roll) + "."
        small_print = " ".join([*rule_words.notes(rules), hint])
        painter.words(small_print, self.footer.inflate(-330, 24).move(-165, 0), 36, align="left")
        self.done_button(form)

    def _example(self, number: int) -> Guest:
        return Guest("", "", self.guests.pictures[number])

    def _draw_face(self, painter: Painter, rules: Rules, face: Face, card: FRect) -> None:
        painter.card(card, painter.colours.raised, 24)
        die = Die.for_rules(rules, self.settings.has_arrows)
        sides = die.sides_showing(face)[: 3 if die.has_pips else 1]
        for index, side in enumerate(sides):
            x = card.centerx + 108 * (index - (len(sides) - 1) / 2)
            painter.die(die, side, (x, card.y + 88), 112 if len(sides) == 1 else 92)
        meaning = rule_words.meaning(face)
        painter.words(meaning, FRect(card.x + 16, card.bottom - 140, card.w - 32, 128), 38)
        self._draw_effect(painter, face, Vector2(card.centerx, card.y + 252))

    def _draw_effect(self, painter: Painter, face: Face, middle: Vector2) -> None:
        """The roller, and where the chip goes."""
        roller, px = self._example(0), painter.pixels
        if face == Face.DOT:
            painter.avatar(roller, middle - (42, 0), 96, Mood.CHEERING)
            painter.small_stack(middle + (54, 8), 64, 3)
            return
        way = -1 if face in (Face.LEFT, Face.WILD) else 1
        start, end = middle - (98 * way, 0), middle + (98 * way, 0)
        giver, taker = (
            (self._example(2), roller) if face == Face.WILD else (roller, self._example(3))
        )
        painter.avatar(giver, start, 92)
        if face == Face.CENTER:
            painter.small_pot(end, 104)
        else:
            painter.avatar(taker, end, 92, Mood.CHEERING)
        painter.chip(middle - (18 * way, 0), 50)
        arrow = shapes.arrowhead(px(36), painter.colours.accent)
        painter.put(arrow, middle + (28 * way, 0), angle=90 - 90 * way)


def _beside_picture(card: FRect) -> FRect:
    return FRect(card.x + 180, card.y + 8, card.w - 200, card.h - 16)
