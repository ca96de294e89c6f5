"""The game itself: turns what people do into rolls and choices."""

from datetime import date

import pygame
from pygame import Vector2

from lcr_game.base.chore import Steps
from lcr_game.base.language import _
from lcr_game.party.autoplay import Hurry
from lcr_game.party.settings import Picking
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import Sprite
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.family import occasion
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.table.drawing import corners, lesson, prompts
from lcr_game.ui.table.drawing.foresight import draw_what_may_come
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.drawing.real_dice import RealDice, side_typed
from lcr_game.ui.table.drawing.surprises.card import draw_moves
from lcr_game.ui.table.drawing.view import draw_table
from lcr_game.ui.table.show.autoplay import Autoplay
from lcr_game.ui.table.show.ceremony import Opening
from lcr_game.ui.table.show.cues import TurnQuestion
from lcr_game.ui.table.show.director import Director
from lcr_game.ui.table.show.moves import Moves
from lcr_game.ui.table.show.on_show import OnShow
from lcr_game.ui.table.world import duel, places
from lcr_game.ui.table.world.seating import NAMED_SEATS
from lcr_game.ui.theatre.on_twos import OnTwos
from lcr_game.ui.theatre.timeline import Line
from lcr_game.ui.widgets.controls import Controls
from lcr_game.ui.widgets.form import Form
from lcr_game.words import plan, prizes, top_line
from lcr_game.words.devices import PROMPTS, Device

_ONWARD = {
    Input.RIGHT: 1,
    Input.DOWN: 1,
    Input.NEXT: 1,
    Input.LEFT: -1,
    Input.UP: -1,
    Input.PREVIOUS: -1,
}
_MOST_FRAMES_LATE = 6
_CORNER_BUTTONS = ("menu", "list")


class Table(Screen):
    routes_when_locked = ()

    def __init__(self, context: Context, opening: Opening | None = None) -> None:
        super().__init__(context)
        self.director = Director(
            context.host,
            context.audience,
            self.playhead,
            context.thrower,
            context.clock,
            opening,
            occasion.defending_tonight(context.party, date.today()),
        )
        host, audience, clock = context.host, context.audience, context.clock
        self.moves = Moves(self.director, host, audience, context.thrower)
        self.on_show = OnShow(self.director, audience, self.playhead, clock, context.clock_at)
        self._autoplay = Autoplay(self.director, self.moves, host, audience, clock)
        self.controls = Controls(refocuses=False)  # the real-dice buttons come back each turn
        self._real_dice, self._twos = RealDice(), OnTwos()
        self._words, self._frames_late = list[Sprite](), 0
        self._has_refused_a_die = False  # since the last one that counted
        self._aim: str | None = None
        self._waited = 0.0  # for this roll
        self._press_counts = False
        self._press_skips = False
        self._was_hurrying = False
        self._name_the_window()

    @property
    def aimed(self) -> str | None:
        """The player that a wild would take from now, or that a backer would cheer for."""
        candidates = self._candidates
        if self._aim in candidates:
            return self._aim
        return candidates[0] if candidates and not self.director.is_asking else None

    @property
    def _candidates(self) -> tuple[str, ...]:
        state = self.director.state
        if not self.director.is_ready:
            return ()
        return state.holders if self.director.is_asking else state.candidates

    @property
    def takes_pokes(self) -> bool:
        return self._awaits_real_dice or not self.director.is_ready

    @property
    def leaf(self) -> object:
        """No script foretells the pictures of a rush, so each waits for its art as a page does."""
        return self._autoplay.pictures

    @property
    def is_aiming(self) -> bool:
        return bool(self._candidates)

    @property
    def arrows_are_a_clicker(self) -> bool:
        """Unless they are wanted for real dice, or for aiming by someone with other keys too."""
        if super().arrows_are_a_clicker:
            return True
        must_aim = self.director.state.wilds_due or self.director.backer
        is_keyboard_aiming = must_aim and self.context.device != Device.CLICKER
        return not (self.settings.real_dice or is_keyboard_aiming)

    @property
    def music(self) -> tuple[Piece, int]:
        return self.director.script.piece(self.director.now) or (Piece.TABLE, 0)

    @property
    def is_playing(self) -> bool:
        return self.director.is_acting or self.director.plays_itself

    @property
    def _are_real_dice_next(self) -> bool:
        is_asked = self.director.state.wilds_due or self.director.question
        return self.settings.real_dice and not is_asked

    @property
    def _awaits_real_dice(self) -> bool:
        return self.director.is_ready and self._are_real_dice_next

    def update(self, seconds: float) -> bool:
        said = self.playhead.said
        has_changed = self.director.update(seconds)
        self._twos.is_busy = self.playhead.said not in (said, None)  # Choosing a line is work.
        self._autoplay.update(seconds)
        self.on_show.follow(self.aimed, seconds)
        has_changed |= self.director.is_acting or self.on_show.has_changed()
        if self._autoplay.is_rushing:
            has_changed = self._autoplay.is_a_picture_due(seconds)
        if self.director.state.winner:
            self.context.retelling()
        if self.director.is_over:
            self.go(To.AFTER_THE_GAME)
        elif self.director.is_asking and not self._takes_picks:
            self.moves.back()
        self._hand_back_when_due()
        self._keep_time(seconds)
        self._name_the_window()
        return has_changed

    def _hand_back_when_due(self) -> None:
        """The room may have looked away during Hurry up, so it is called to the showdown."""
        director, shown = self.director, self.shown
        if not director.is_acting:
            was_hurrying, self._was_hurrying = self._was_hurrying, shown.is_hurrying
            if was_hurrying and shown.hurry == Hurry.ON and not director.plays_itself:
                director.remark(_("Showdown! Over to you!"))
                self.context.play("showdown")

    def _stop_hurrying(self) -> None:
        self.context.host.hurry = Hurry.OFF
        self.context.play("click")
        self.director.resume()

    def _keep_time(self, seconds: float) -> None:
        director, clock = self.director, self.context.clock
        is_waiting = director.state.roller and not (director.is_acting or director.plays_itself)
        if is_waiting and director.state.dice_due and not director.question:
            self._waited += seconds
        elif self._waited:
            clock.room.passing(self.settings).note(self._waited)
            self._waited = 0
        if is_waiting and not (director.grip or self._real_dice.sides) and clock.must_warn:
            self.go(To.TIME_IS_SHORT)

    def _add_die(self, side: int) -> None:
        director, self._has_refused_a_die = self.director, False
        if self._are_real_dice_next and not director.is_ready:
            director.make_way()
        if not self._awaits_real_dice:
            self._refuse_a_die()
        elif roll := self._real_dice.add(side, director.state):
            self.moves.enter(roll)

    def _refuse_a_die(self) -> None:
        """The wait starts again, so that a roll begun too soon is not half counted."""
        self._has_refused_a_die = True
        self.director.guard.hold()
        self.context.play("refuse")

    def _is_on_a_face(self, intent: Intent) -> bool:
        """The faces' buttons work while the last roll's chips are still moving in their place."""
        controls = self.controls
        if intent.act == Input.RELEASE:
            return controls.pressed in self._real_dice.keys
        if intent.act != Input.PRESS or (intent.at is None and self.director.can_skip):
            return False
        target = controls.focus if intent.at is None else controls.at(intent.at)
        return target in controls.all and target in self._real_dice.keys

    @property
    def _warning(self) -> str:
        """That a die was refused is said at once, and again for as long as a roll is awaited."""
        if self.complaint or not self._has_refused_a_die:
            return self.complaint
        if self._awaits_real_dice:
            name = self.guests[self.director.state.roller or ""].name
            return _("That was not counted. Enter {name}'s roll now.").format(name=name)
        return _("Too soon! That die was not counted.") if self.director.guard.is_held else ""

    def _middle(self, is_showdown: bool) -> pygame.FRect:
        """Where the faces' buttons go, and the stake."""
        return duel.KEYS if is_showdown else self.director.script.seated_after.middle.tray

    @property
    def _takes_picks(self) -> bool:
        is_awkward = self.context.device == Device.CLICKER and self.settings.picks == Picking.AUTO
        return not (self.context.is_locked or is_awkward)

    def uncovered(self) -> None:
        if not self.settings.real_dice or self.shown.is_hurrying:
            self._real_dice.sides.clear()
        self.controls.focus, self._has_refused_a_die = None, False
        if self.director.script.move.after != self.director.state:  # someone came or went
            self._real_dice.sides.clear()
            self.director.cut()
        self.director.resume()

    def back(self) -> None:
        self.go(To.PAUSE)

    def handle(self, intent: Intent) -> None:
        on_corner = intent.at is not None and self.controls.at(intent.at) in _CORNER_BUTTONS
        if intent.act == Input.UNDO:
            self.go(To.UNDO)
        elif intent.act == Input.PRESS and self.shown.is_hurrying and not on_corner:
            self._stop_hurrying()
        elif intent.act == Input.KEY and self.settings.real_dice:
            self._type_die(intent)
        elif self._awaits_real_dice or intent.act == Input.BACK or self._is_on_a_face(intent):
            super().handle(intent)
        else:
            self._handle_play(intent, on_corner)
            if intent.at is not None:
                super().handle(intent)

    def _handle_play(self, intent: Intent, on_corner: bool) -> None:
        director = self.director
        candidates = self._candidates
        if intent.at is not None and candidates:
            self._aim = (
                self._under(intent.at)
                if director.is_asking
                else self._nearest(intent.at, candidates)
            )
        match intent.act:
            case Input.PRESS if not on_corner:
                self.complaint = ""
                self._press_counts, self._press_skips = director.is_ready, director.can_skip
                director.guard.button(is_down=True)
                if director.is_ready and not (candidates or director.question or director.grip):
                    self.moves.pick_up(intent.at)
            case Input.POINT if director.grip and intent.at is not None:
                director.grip.point(intent.at)
            case Input.RELEASE | Input.CANCEL:
                counts, skips = self._press_counts, self._press_skips
                self._press_counts = self._press_skips = False
                director.guard.button(is_down=False)
                if counts and director.is_ready and intent.act == Input.RELEASE:
                    self._roll_or_choose(intent.at)
                elif skips and intent.act == Input.RELEASE:
                    self.playhead.skip()
                if (counts or skips) and self._are_real_dice_next:
                    director.guard.hold()  # this click's double would land on a face
                director.grip = None  # any dice that were not thrown go back
            case act if act in _ONWARD and candidates:
                place = candidates.index(self.aimed) + _ONWARD[act] if self.aimed else 0
                self._aim = candidates[place % len(candidates)]
            case Input.NEXT:  # a clicker's second button
                self.back()

    def _roll_or_choose(self, at: Vector2 | None) -> None:
        # A click right on a figure means that player, even if the rules must then refuse it.
        target = (self._under(at) if at else None) or self.aimed
        if self.director.is_asking:
            self.moves.back("" if target in (None, self.director.backer) else target or "")
            self._aim = None
        elif self.aimed:
            self.moves.choose(target)
        elif self.director.question == TurnQuestion.PRESENT:
            self.moves.choose(None)
        elif self.director.question == TurnQuestion.REAL_CHIPS:
            self.moves.chips_are_moved()
        else:
            self.moves.roll()

    def _under(self, at: Vector2) -> str | None:
        script = self.director.script
        seating = script.seated_before if script.question else script.seated_after
        seats = zip(self.director.state.players, seating.seats, strict=True)
        return next(
            (
                who
                for who, seat in seats
                if seat.figure.union(seat.plate or seat.figure).collidepoint(at)
            ),
            None,
        )

    def _type_die(self, intent: Intent) -> None:
        self.complaint = ""
        if intent.key == pygame.K_BACKSPACE:
            self._real_dice.take_back()
        elif intent.text and not intent.repeat and not intent.command:
            side = side_typed(self.director.state.rules, intent.text)
            if side is not None:
                self.context.play("click")
                self._add_die(side)

    def _nearest(self, at: Vector2, among: tuple[str, ...]) -> str:
        players, seating = self.director.state.players, self.director.script.seated_after
        return players[seating.nearest(at, [players.index(player) for player in among])]

    def _name_the_window(self) -> None:
        roller = self.director.script.state(self.director.now).roller
        self.title = (
            _("{name}'s turn").format(name=self.guests[roller].name) if roller else self.title
        )

    def draw(self, painter: Painter, form: Form) -> None:
        director = self.director
        is_showdown, warning = director.script.showdown(director.now)[1] > 0.5, self._warning
        moment = self.on_show.moment(
            self.aimed,
            shows_last_roll=not self._real_dice.sides,
            is_warned=bool(warning) or self.shown.is_hurrying,
        )
        frame = Frame(painter, moment, self.context.quality.effects, self._twos)
        draw_table(frame)
        first, may_be_late = len(painter.sprites), director.is_acting and frame.now and not warning
        if may_be_late:
            frame.on_twos("words", lambda: self._draw_words(frame, is_showdown, ""))
        else:
            self._draw_words(frame, is_showdown, warning)
        if moment.clock.is_seen:
            painter.sprites[first:] = self._once_drawn(painter.sprites[first:], bool(may_be_late))
        if self.on_show.has_stake and not (frame.banner or self._real_dice.sides):
            room = self._middle(is_showdown)
            room = room if director.is_acting else places.above_the_cue(room)
            prompts.draw_stake(painter, prizes.stake_of_the_game(self.shown.evening), room)
        if director.state.roller and not director.is_acting:
            self._draw_prompts(frame, form, is_showdown)
        if self.settings.real_dice and not (director.is_ready or director.plays_itself):
            self._real_dice.keep_keys(form, self._add_die)
        if self.context.is_locked:
            return
        form.button(places.MENU_BUTTON, "", self.to(To.PAUSE), "menu", key="menu")
        if len(director.state.players) > NAMED_SEATS:
            form.button(places.LIST_BUTTON, "", self.to(To.PEOPLE), "people", key="list")

    def _once_drawn(self, words: list[Sprite], may_be_late: bool) -> list[Sprite]:
        """No script foretells what the announcer says, so the old words stay while it is drawn."""
        may_wait = may_be_late and words != self._words and self._frames_late < _MOST_FRAMES_LATE
        if may_wait and not self.context.display.back_end.art.order(words):
            self._frames_late += 1
        else:
            self._words, self._frames_late = words, 0
        return self._words

    def _draw_words(self, frame: Frame, is_showdown: bool, warning: str) -> None:
        painter, director, device = frame.painter, self.director, self.context.device
        with painter.faded(1 - frame.cleared):
            self._draw_corner(painter, is_showdown or frame.closeness > 0.5)
        if warning:
            prompts.draw_top_line(painter, warning, painter.colours.warning)
        elif self.shown.is_hurrying:
            prompts.draw_top_line(painter, top_line.hurrying(device), painter.colours.accent)
        elif director.state.wilds_due and not (director.is_acting or director.plays_itself):
            roller = self.guests[director.state.roller or ""]
            prompts.draw_top_line(painter, top_line.aiming(roller, device), painter.colours.accent)
        elif frame.lesson:
            lesson.draw_lesson(frame, frame.lesson)
        elif is_showdown:
            prompts.draw_top_line(painter, director.idle_room.remark, painter.colours.text)
        elif frame.moment.caption or not frame.close_up:
            self._draw_lines(frame)

    def paint_what_may_come(self, painter: Painter) -> Steps[None]:
        moment = self.on_show.moment(None, shows_last_roll=True, is_warned=False)
        director, state = self.director, self.director.state
        interest = director.playwright.interest_in(state) if director.is_filmed(state) else None
        yield from draw_what_may_come(
            painter, moment, self.context.device, interest, director.untaught(state)
        )

    @property
    def _score(self) -> corners.Score:
        shown = self.shown
        players = self.director.state.players if shown.progress.wins_needed else ()
        return tuple((shown.guests[who], shown.evening.wins[who]) for who in players)

    def _draw_corner(self, painter: Painter, is_close: bool) -> None:
        left, heat = self.context.clock.minutes_left, plan.at_the_table(self.shown)
        stake = prizes.stake_of_the_game(self.shown.evening)
        if painter.is_large and heat:  # The corner has room for only one of the two.
            if self.shown.evening.stakes_in_force:
                if not is_close:
                    painter.reuse(corners.draw_round, heat)
                heat = ""
            else:
                stake = ""
        painter.reuse(
            corners.draw_rules,
            None if is_close else self.director.script.seated_before.middle,
            self.director.state.rules,
            self.settings.has_arrows,
            heat,
            stake,
            left is not None,
            self._score if left is None else (),
        )
        if left is not None:
            painter.reuse(corners.draw_clock, left)

    def _draw_lines(self, frame: Frame) -> None:
        """Given room for two, whose turn it is keeps the top line, and nothing said is lost."""
        director, painter, colours = self.director, frame.painter, frame.painter.colours
        state, line, moment = director.state, self.on_show.line(self.context.device), frame.moment
        if room := self._room_for_a_second_line(frame):
            second = moment.caption or moment.told
            if frame.now < frame.script.handover and director.is_acting and moment.told:
                line = Line(-1, moment.told, True)  # The roll on show is still the news.
            elif line.is_news and frame.is_waiting and state.roller and painter.is_large:
                line, second = (
                    self.on_show.whose_turn(self.context.device),
                    moment.caption or line.words,
                )
            if second != line.words:
                prompts.draw_second_line(painter, second, colours.text, room)
        age = frame.glide(director.now - line.start) if line.is_news else 1
        prompts.draw_top_line(
            painter, line.words, colours.text if line.is_news else colours.accent, age
        )

    def _room_for_a_second_line(self, frame: Frame) -> pygame.FRect | None:
        if frame.painter.is_large:
            return places.LARGE_SECOND_LINE
        is_free = frame.passing == 1 and not (frame.state.wilds_due or self.on_show.has_stake)
        is_free &= not frame.moment.recalled
        return places.above_the_cue(frame.seating.middle.tray) if is_free else None

    def _draw_prompts(self, frame: Frame, form: Form, is_showdown: bool) -> None:
        painter = frame.painter
        director, tray = self.director, self.director.script.seated_after.middle.tray
        cue = duel.CUE if is_showdown else prompts.cue_in(tray)
        device = self.context.device
        if director.is_asking:
            prompts.draw_pick_hint(painter, cue, device)
        elif director.question and not director.plays_itself:
            self._draw_surprise_prompts(painter, cue)
        elif self._awaits_real_dice:
            undo = self.to(To.UNDO) if self.shown.can_undo and not self.context.is_locked else None
            self._real_dice.draw(
                form, self._middle(is_showdown), director.state, self._add_die, undo
            )
        elif director.guard.is_drummed_on and not director.plays_itself:
            prompts.draw_pass_it_on(painter, cue, self.guests[director.state.roller or ""], device)
        elif (
            director.is_ready
            and not self.aimed
            and not (director.grip and director.grip.is_following)
        ):
            age = frame.glide(director.guard.ready_for)
            invites = not self.context.thrower.has_caught_on
            prompts.draw_cue(
                painter, cue, age, device, is_held=director.grip is not None, invites=invites
            )

    def _draw_surprise_prompts(self, painter: Painter, cue: pygame.FRect) -> None:
        words = PROMPTS[self.context.device]
        script, sign = self.director.script, ("gift", _(words.open))
        if script.surprise:
            card, sign = script.surprise.card, ("check", _(words.done))
            draw_moves(painter, card, script.guests, script.seated_before.middle)
        if self.director.is_ready:
            prompts.draw_go_on(painter, cue, *sign)
