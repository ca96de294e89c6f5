"""The game itself: turns what people do into rolls and choices."""

import pygame
from pygame import Vector2

from lcr_game.base.language import _
from lcr_game.engine import State
from lcr_game.party.host import Move
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.table import corners, layout, panel
from lcr_game.ui.table.director import Director
from lcr_game.ui.table.real_dice import RealDice
from lcr_game.ui.table.view import TableView
from lcr_game.ui.widgets.controls import Controls
from lcr_game.ui.widgets.form import Form

_ONWARD = {Act.RIGHT: 1, Act.DOWN: 1, Act.NEXT: 1, Act.LEFT: -1, Act.UP: -1, Act.PREVIOUS: -1}
_CORNER_BUTTONS = ("menu", "list")


class Table(Screen):
    def __init__(self, context: Context, *, spin: bool = False, replay: Move | None = None) -> None:
        super().__init__(context)
        self.director = Director(self.host, self.context.chances, context.play, spin=spin)
        self.controls = Controls(refocuses=False)  # the real-dice buttons come back each turn
        self._real_dice = RealDice(self.director.enter)
        self._aim: str | None = None
        self._press_counts = False
        if replay:
            self.director.act_out(replay)
        self._name_the_window()

    @property
    def aimed(self) -> str | None:
        """The player that a wild would take from now."""
        candidates = self.director.state.candidates
        if not (candidates and self.director.is_ready):
            return None
        return self._aim if self._aim in candidates else candidates[0]

    @property
    def position_on_show(self) -> State:
        move, state = self.director.script.move, self.director.state
        return move.before if move.after == state and not self.director.has_landed else state

    @property
    def _awaits_real_dice(self) -> bool:
        is_due = self.director.is_ready and not self.director.state.wilds_due
        return is_due and self.settings.real_dice

    def update(self, seconds: float) -> bool:
        has_changed = self.director.update(seconds)
        if self.director.is_over:
            self.go(To.WINNER)
        self._name_the_window()
        return has_changed

    def uncovered(self) -> None:
        self._real_dice.sides.clear()
        self.controls.focus = None
        if self.director.script.move.after != self.director.state:  # someone came or went
            self.director.cut()
        self.director.resume()

    def back(self) -> None:
        self.go(To.PAUSE)

    def handle(self, intent: Intent) -> None:
        on_corner = intent.at is not None and self.controls.at(intent.at) in _CORNER_BUTTONS
        if intent.act == Act.UNDO:
            self.go(To.UNDO)
        elif intent.act == Act.KEY and self._awaits_real_dice:
            self._type_die(intent)
        elif self._awaits_real_dice or intent.act == Act.BACK:
            super().handle(intent)
        else:
            self._handle_play(intent, on_corner)
            if intent.at is not None:
                super().handle(intent)

    def _handle_play(self, intent: Intent, on_corner: bool) -> None:
        director = self.director
        if intent.at is not None and self.aimed:
            self._aim = self._nearest(intent.at, director.state.candidates)
        match intent.act:
            case Act.PRESS if not on_corner:
                self.complaint = ""
                self._press_counts = director.is_ready
                director.guard.button(is_down=True)
                if director.is_ready and not self.aimed and director.held_for is None:
                    director.held_for = 0
            case Act.RELEASE | Act.CANCEL:
                counts, self._press_counts = self._press_counts, False
                director.guard.button(is_down=False)
                director.held_for = None
                if counts and director.is_ready and intent.act == Act.RELEASE:
                    self._roll_or_choose(intent.at)
            case act if act in _ONWARD and self.aimed:
                candidates = director.state.candidates
                place = candidates.index(self.aimed) + _ONWARD[act]
                self._aim = candidates[place % len(candidates)]
            case Act.NEXT:  # a clicker's second button
                self.back()

    def _roll_or_choose(self, at: Vector2 | None) -> None:
        target = self.aimed
        if target is None:
            self.director.roll()
            return
        if at is not None:
            # A click right on a seat means that seat, even if the rules must then refuse it.
            clicked = self._nearest(at, self.director.state.players)
            if at.distance_to(self._seat_of(clicked).at) < self._seat_of(clicked).size / 2:
                target = clicked
        self.director.choose(target)

    def _type_die(self, intent: Intent) -> None:
        self.complaint = ""
        if intent.key == pygame.K_BACKSPACE:
            self._real_dice.take_back()
        elif intent.text and not intent.repeat and not intent.command:
            self._real_dice.type(self.director.state, intent.text)
            self.context.play("click")

    def _seat_of(self, player: str) -> layout.Seat:
        players = self.director.state.players
        focus = self.director.script.focus(self.director.now)
        return layout.seats_around(len(players), focus)[players.index(player)]

    def _nearest(self, at: Vector2, players: tuple[str, ...]) -> str:
        return min(players, key=lambda player: at.distance_to(self._seat_of(player).at))

    def _name_the_window(self) -> None:
        roller = self.director.script.state(self.director.now).roller
        self.title = (
            _("{name}'s turn").format(name=self.host.guests[roller].name) if roller else self.title
        )

    def draw(self, painter: Painter, form: Form) -> None:
        director, rules = self.director, self.director.state.rules
        TableView(painter, self.host, self.context.thrift.effects, director, self.aimed).draw(
            corners.corners_in_use(rules)
        )
        corners.draw_corners(painter, rules)
        panel.draw_who(painter, self.host, director)
        self._draw_action(painter, form)
        form.button(layout.MENU_BUTTON, "", self.to(To.PAUSE), "menu", key="menu")
        if len(director.state.players) > layout.NAMED_SEATS:
            form.button(layout.LIST_BUTTON, "", self._list_everyone, "people", key="list")

    def _list_everyone(self) -> None:
        self.go(To.EVERYONE)

    def _draw_action(self, painter: Painter, form: Form) -> None:
        director, script = self.director, self.director.script
        if script.is_pour:
            panel.draw_prize(painter, self.host, director)
        elif self._awaits_real_dice:
            self._real_dice.draw(form, director.state, shows_entered=not self.complaint)
        elif director.is_saving or director.now < script.handover or script.move.after.wilds_due:
            panel.draw_rows(painter, self.host, director)
        else:
            panel.draw_last_roll(painter, self.host, director)
            if director.is_ready:
                panel.draw_cue(painter, self.host, director)
        if self.aimed and not self.complaint:
            panel.draw_aim(painter, self.host.guests[self.aimed])
        elif self.complaint or not self._awaits_real_dice:
            panel.draw_news(painter, self.host, director, self.complaint)
