"""One guest picks the next game from up to three cards: the host's rules, or a twist on them."""

import math
from collections.abc import Hashable, Iterator
from dataclasses import replace

from pygame import FRect, Vector2

from lcr_game.base.language import _
from lcr_game.engine import Rules
from lcr_game.planning import twists
from lcr_game.planning.estimate import Estimate
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.easing import hump, mix, overshoot, progress
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.render.text_styles import TextStyle
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.between.card_pictures import PICTURES, Props
from lcr_game.ui.screens.between.playing_card import HEIGHT, LIFT, WIDTH, PlayingCard
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.table.world import places
from lcr_game.ui.theatre.actor import Actor, Spot
from lcr_game.ui.theatre.beats import Beat, say, together
from lcr_game.ui.theatre.tweens import Instant
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import BUTTON_HEIGHT, Form

_CHOOSER, _CHOOSER_NAME = Spot(296, 736, 400), TextStyle(60, 88)
_PLINTH, _NAME = FRect(96, 730, 400, 170), FRect(126, 770, 340, 110)
_ROW, _PITCH = Vector2(1172, 560), 436
_FOR_THE_HOST = FRect(1304, 936, 520, BUTTON_HEIGHT)
_SPRINGING_SECONDS, _ACTING_SECONDS = 0.25, 0.9


class Cards(Scene):
    routes_when_locked = (To.NEXT,)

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
        playable = twists.playable(usual, shown.evening, self.settings)
        for twist in twists.offered(playable, usual):
            rules = twist.applied_to(usual.rules)
            self._cards[twist.name] = self._card(twist.name, _(twist.title), _(twist.line), rules)
        self._pointed: list[Hashable] = [None, None]  # the card before, and the card now
        self._pointed_since = -math.inf
        self.begin()
        if len(self._cards) == 1:
            self.go(To.NEXT)

    def _card(self, twist: str, title: str, line: str, rules: Rules) -> PlayingCard:
        others = [self.shown.guests[who] for who in self._usual.players if who != self._chooser.id]
        props = Props(Die.for_rules(rules, self.settings.has_arrows), (self._chooser, *others[:2]))
        route = routes.Twisted(twist, rules) if twist else To.NEXT
        length = self._estimate.length(replace(self.settings, rules=rules, heats=None))
        return PlayingCard(title, line, length, PICTURES[twist], props, route)

    def script(self) -> Iterator[Beat]:
        cards = list(self._cards.values())
        row = [_ROW + (_PITCH * (n - (len(cards) - 1) / 2), 0) for n in range(len(cards))]
        yield say({"cards": {"name": self._chooser.id}})
        yield together(*map(PlayingCard.dealt_to, cards, row), apart=0.12)

    @property
    def _pointed_for(self) -> float:
        return self.now.motion(self.age - self._pointed_since, at_rest=math.inf)

    def update(self, seconds: float) -> bool:
        was_acting = self._pointed_for < _ACTING_SECONDS
        has_changed = super().update(seconds)
        pointed = None if self.is_skippable else self.controls.focus
        if pointed != self._pointed[1]:
            self._pointed, has_changed = [self._pointed[1], pointed], True
            self._pointed_since = self.age
        return has_changed or was_acting

    def handle(self, intent: Intent) -> None:
        """The focus follows the pointer, so that only one card is ever held up."""
        hovered, was_dealing = self.controls.hovered, self.is_skippable
        super().handle(intent)
        # A press that turns the cards over may be the first of several, which must pick none.
        self.is_a_question |= was_dealing and not self.is_skippable
        if intent.act == Input.POINT and self.controls.hovered != hovered:
            self.controls.focus = self.controls.hovered or MAIN
            if self.controls.hovered in self._cards:
                self.context.play("card", 0.5)

    def back(self) -> None:
        self.go(To.TABLE)

    def draw_action(self, painter: Painter, now: Instant) -> None:
        self._draw_chooser(painter)
        for key, card in self._cards.items():
            if card.turned.at(now) < 1:
                card.draw_being_dealt(painter, now)
            else:
                self._draw_face_up(painter, now, key)

    def _draw_chooser(self, painter: Painter) -> None:
        colours, is_excited = painter.colours, self._pointed[1] in list(self._cards)[1:]
        pose = Pose(Mood.CHEERING) if is_excited else Pose(Mood.PLEASED, (1, 0))
        hop = 22 * is_excited * hump(self._pointed_for / _SPRINGING_SECONDS)
        depth.spotlight(painter, _PLINTH.midtop, _PLINTH.w, _PLINTH.y, 1)
        depth.plinth(painter, _PLINTH, colours.accent)
        Actor(self._chooser, _CHOOSER, pose, lift=hop).draw(painter)
        painter.words(self._chooser.name, _NAME, _CHOOSER_NAME, colours.on_accent)

    def _draw_face_up(self, painter: Painter, now: Instant, key: str) -> None:
        card = self._cards[key]
        was_up, is_up = (key == pointed for pointed in self._pointed)
        sprung = overshoot(progress(self._pointed_for, 0, _SPRINGING_SECONDS))
        lift = now.motion(LIFT * mix(was_up, is_up, sprung))
        centre = card.place - (0, lift - 10 * (key == self.controls.pressed))
        if is_up:
            ring = box_at(centre + (0, 4), WIDTH + 26, HEIGHT + 34)
            painter.card(ring, None, 46, painter.colours.accent, 9)
        card.draw(painter, centre, is_up * progress(self._pointed_for, 0, _ACTING_SECONDS))

    def draw_buttons(self, form: Form) -> None:
        for key, card in self._cards.items():
            reach = box_at(card.place - (0, LIFT / 2), WIDTH, HEIGHT + LIFT)
            self.controls.add(key, reach, self.to(card.route), card.title)
        form.button(_FOR_THE_HOST, _("Guests and stakes"), self.to(To.SET_UP), "people")
        form.button(places.MENU_BUTTON, "", self.back, "close")
