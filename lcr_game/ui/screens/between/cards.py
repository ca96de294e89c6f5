"""One guest picks the next game from up to three cards: the host's rules, or a twist on them."""

import math
from collections.abc import Hashable
from dataclasses import replace

from pygame import FRect, Vector2

from lcr_game.base.language import _
from lcr_game.engine import Rules
from lcr_game.planning import twists
from lcr_game.planning.estimate import Estimate
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render.art.figures import Mood, Pose
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.easing import hump, mix, overshoot, progress, slow_down, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.between.card_pictures import PICTURES, Props
from lcr_game.ui.screens.between.playing_card import HEIGHT, WIDTH, Card, draw_back
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.table.drawing import prompts
from lcr_game.ui.table.world import places
from lcr_game.ui.theatre.shot import draw_bare_room
from lcr_game.ui.theatre.timeline import Flourish, Sound, Speech, Timeline
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import BUTTON_HEIGHT, Form

_HEADING = FRect(220, 60, 1480, 110)
_FOOT, _FIGURE_HEIGHT = Vector2(296, 730), 400
_PLINTH, _NAME = FRect(96, 730, 400, 170), FRect(126, 770, 340, 110)
_ROW, _PITCH, _LIFT = Vector2(1172, 560), 436, 34
_FOR_THE_HOST = FRect(1304, 936, 520, BUTTON_HEIGHT)
# In seconds.
_FIRST_DEALT, _NEXT_CARD, _FLYING, _TURNING = 0.1, 0.12, 0.35, 0.25
_SPRINGING, _ACTING = 0.25, 0.9


class Cards(Scene):
    routes_when_locked = (To.NEXT,)
    follows_speed = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        programme, shown = context.host.programme, self.shown
        usual, chooser = programme.next_up(), programme.who_chooses()
        assert usual
        assert chooser
        self._usual, self._chooser = usual, shown.guests[chooser]
        self.title = _("{name} picks the next game!").format(name=self._chooser.name)
        self._estimate = Estimate(context.party, context.clock)
        line = _("Our usual rules, with no twist.")
        self._cards = {MAIN: self._card("", _("Same again"), line, usual.rules)}
        playable = twists.playable(usual, shown.evening, real_dice=self.settings.real_dice)
        for twist in twists.offered(playable, usual):
            rules = twist.applied_to(usual.rules)
            self._cards[twist.name] = self._card(twist.name, _(twist.title), _(twist.line), rules)
        count = len(self._cards)
        self._slots = [_ROW + (_PITCH * (n - (count - 1) / 2), 0) for n in range(count)]
        self._pointed: list[Hashable] = [None, None]  # the card before, and the card now
        self._pointed_since = -math.inf
        self.playhead.start(self._timeline())
        if count == 1:
            self.go(To.NEXT)

    def _card(self, twist: str, title: str, line: str, rules: Rules) -> Card:
        others = [self.shown.guests[who] for who in self._usual.players if who != self._chooser.id]
        props = Props(Die.for_rules(rules, self.settings.has_arrows), (self._chooser, *others[:2]))
        route = routes.Twisted(twist, rules) if twist else To.NEXT
        length = self._estimate.length(replace(self.settings, rules=rules, heats=None))
        return Card(title, line, length, PICTURES[twist], props, route)

    def _dealt_at(self, slot: int) -> float:
        return _FIRST_DEALT + _NEXT_CARD * slot

    def _turned_at(self, slot: int) -> float:
        return self._dealt_at(slot) + _FLYING

    def _timeline(self) -> Timeline:
        dealing = self._dealt_at(len(self._slots) - 1) + _FLYING + _TURNING
        turns = [self._turned_at(slot) for slot in range(len(self._cards))]
        deals = map(self._dealt_at, range(len(self._slots)))
        cues = [*zip(deals, self._slots, strict=True), *zip(turns, self._slots, strict=True)]
        return Timeline(
            seconds=dealing,
            sounds=[Sound(start, "card", slot.x) for start, slot in cues],
            speeches=[Speech(_FIRST_DEALT, {"cards": {"name": self._chooser.id}})],
            flourishes=[Flourish(0, dealing)],
        )

    def update(self, seconds: float) -> bool:
        was_acting = self.age < self._pointed_since + _ACTING
        has_changed = super().update(seconds)
        pointed = None if self.is_skippable else self.controls.focus
        if pointed != self._pointed[1]:
            self._pointed, has_changed = [self._pointed[1], pointed], True
            self._pointed_since = -math.inf if self.settings.reduced_motion else self.age
        return has_changed or was_acting

    def handle(self, intent: Intent) -> None:
        """The focus follows the pointer, so that only one card is ever held up."""
        hovered = self.controls.hovered
        super().handle(intent)
        if intent.act == Act.POINT and self.controls.hovered != hovered:
            self.controls.focus = self.controls.hovered or MAIN
            if self.controls.hovered in self._cards:
                self.context.play("card", 0.5)

    def back(self) -> None:
        self.go(To.TABLE)

    def draw(self, painter: Painter, form: Form) -> None:
        draw_bare_room(painter, spotlight=1)
        prompts.draw_heading(painter, self.captioned(self.title), _HEADING, 88)
        self._draw_chooser(painter)
        for slot, key in enumerate(self._cards):
            self._draw_card(form, slot, key)
        if not self.is_skippable:
            form.button(_FOR_THE_HOST, _("Guests and stakes"), self.to(To.SET_UP), "people")
            form.button(places.MENU_BUTTON, "", self.back, "close")

    def _draw_chooser(self, painter: Painter) -> None:
        colours, is_excited = painter.colours, self._pointed[1] in list(self._cards)[1:]
        pose = Pose(Mood.CHEERING) if is_excited else Pose(Mood.PLEASED, (1, 0))
        hop = 22 * is_excited * hump(progress(self.age, self._pointed_since, _SPRINGING))
        depth.spotlight(painter, _FOOT, _PLINTH.w, _FOOT.y, 1)
        depth.plinth(painter, _PLINTH, colours.accent)
        painter.figure(self._chooser, _FOOT + (0, 6 - hop), _FIGURE_HEIGHT, pose)
        painter.words(self._chooser.name, _NAME, 88 if painter.is_large else 60, colours.on_accent)

    def _draw_card(self, form: Form, slot: int, key: str) -> None:
        painter, now, place = form.painter, self.playhead.now, self._slots[slot]
        is_calm = self.settings.reduced_motion
        flown = progress(now, self._dealt_at(slot), _FLYING * (not is_calm))
        turned = progress(now, self._turned_at(slot), _TURNING * (not is_calm))
        if turned == 0:
            if flown > 0:
                dealer = Vector2(_ROW.x - 400, painter.stage.bounds.bottom + HEIGHT / 2)
                way = slow_down(flown)
                draw_back(painter, dealer.lerp(place, way), round(24 * (1 - way)))
        elif turned < 1:
            raised = place - (0, _LIFT * hump(turned))
            self._cards[key].draw_turning(painter, raised, smooth(turned))
        else:
            self._draw_face_up(form, key, place)

    def _draw_face_up(self, form: Form, key: str, place: Vector2) -> None:
        painter, card = form.painter, self._cards[key]
        was_up, is_up = (key == pointed for pointed in self._pointed)
        sprung = overshoot(progress(self.age, self._pointed_since, _SPRINGING))
        lift = mix(was_up, is_up, sprung) * (not self.settings.reduced_motion)
        centre = place - (0, _LIFT * lift - 10 * (key == self.controls.pressed))
        if is_up:
            ring = box_at(centre + (0, 4), WIDTH + 26, HEIGHT + 34)
            painter.card(ring, None, 46, painter.colours.accent, 9)
        card.draw(painter, centre, is_up * progress(self.age, self._pointed_since, _ACTING))
        if not self.is_skippable:
            reach = box_at(place - (0, _LIFT / 2), WIDTH, HEIGHT + _LIFT)
            self.controls.add(key, reach, self.to(card.route), card.title)
