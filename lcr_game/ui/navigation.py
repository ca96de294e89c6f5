"""The stack of screens, which alone follows routes. `party.scene_order` says which scene is due.

Screens are imported when first shown, which brings the title up sooner.
"""

from functools import partial
from typing import TYPE_CHECKING

from lcr_game.base.chore import WAITED_FOR
from lcr_game.base.language import _, translated
from lcr_game.party import scene_order
from lcr_game.party.programme import Fixture, Round
from lcr_game.party.scene_order import Due
from lcr_game.ui import finishing
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.quitting import Quitting
from lcr_game.ui.reminder import Reminder
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.menus.question import Question
from lcr_game.ui.screens.menus.working import Working
from lcr_game.ui.screens.routes import Answer, Ask, Open, Route, To
from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.screens.welcome.title import Title
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.starting import Starting

if TYPE_CHECKING:
    from lcr_game.ui.screens.play.table import Table
    from lcr_game.ui.table.show.ceremony import Opening

_SCENES = {
    To.TITLE: Due.TITLE,
    To.SET_UP: Due.SET_UP,
    To.HEATS: Due.HEATS,
    To.QUIT: Due.QUIT,
    To.GOOD_NIGHT: Due.GOOD_NIGHT,
}


class Navigation:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._host = context.host
        self._party = context.party
        self.screens: list[Screen] = []  # a whole screen, and the sheets over it
        self.has_quit = False
        self._dropped: Intent | None = None  # a list, which waits through any question for set-up
        self._quitting = Quitting(context)
        self._starting = Starting(context, self.open_game)
        self._reminder = Reminder(context)
        self._opening: Opening | None = None  # It waits through any scene before the table.
        self._leading_up: list[Due] = []  # These scenes are still to come, with the table last.

    @property
    def backdrop(self) -> Screen:
        """The whole screen on show, under any sheets."""
        return next(screen for screen in reversed(self.screens) if not screen.is_overlay)

    @property
    def music(self) -> tuple[Piece, int]:
        """It plays on behind whatever the host opens, until that is a scene with its own."""
        first, *later = self.screens
        return next((each for each in reversed(later) if each.has_own_music), first).music

    def go(self, route: Route) -> None:
        self._context.routes.append(route)
        self.follow()

    def follow(self) -> None:
        """Go wherever the screens have asked to. A refusal is shown where it leaves us."""
        while self._context.routes:
            self.screens[-1].attempt(partial(self._take, self._context.routes.popleft()))
        is_free = self.screens[-1].is_before_play and not self._context.is_locked
        if is_free and (reminder := self._reminder.due()):
            self.go(reminder)

    def show_title(self) -> None:
        self.screens = [Title(self._context)]

    def show_table(self, opening: "Opening | None" = None) -> "Table":
        from lcr_game.ui.screens.play.table import Table

        self._context.audio.wake()  # a TV's speakers may have come to life since the start
        self.screens = [table := Table(self._context, opening)]
        return table

    def open_game(
        self, fixture: Fixture, is_repeat: bool = False, *, shows_plan: bool = True
    ) -> None:
        """Show the game that the Host has just started. A repeat has a shorter opening."""
        from lcr_game.ui.table.show.ceremony import Opening

        self._context.clock.begin_table(follows_a_heat=fixture.is_of_the_heats)
        if fixture.round != Round.DEAL:
            self._context.announcer.new_game()
            is_brief = is_repeat and fixture.round in (Round.GAME, Round.HEAT)
            self._opening = Opening(fixture.first is None, is_brief, self._context.theme.name)
        is_first = fixture.is_fresh and len(self._host.evening.games) == (
            fixture.round != Round.DEAL
        )
        plan = [Due.PLAN] if shows_plan and is_first else []
        first, *self._leading_up = *plan, *scene_order.on_starting(fixture)
        self._present(first)

    def carry_on(self) -> None:
        if not self._party.evening.has_begun:
            self._party.continue_evening()
            self._reminder.note_reopened(self._party.evening)
            self._context.follow_settings()
        self._opening, self._leading_up = None, []
        self._present(scene_order.on_carrying_on(self._context.audience.knows))

    def tell_if_at_title(self, notices: list[str]) -> bool:
        if isinstance(self.screens[-1], Title):
            self.go(Ask(_("Before you play"), translated(notices.pop(0)), [Answer(_("OK"))]))
        return isinstance(self.screens[0], Title)

    def _take(self, route: Route) -> None:
        context, host = self._context, self._host
        match route:
            case Open():
                self._open(self._make(route))
            case Due():
                self._present(route)
            case To() if route in _SCENES:
                self._present(_SCENES[route])
            case Ask():
                self._open(Question(context, route))
            case routes.Answered(action):
                action()
            case routes.Work():
                self._open(Working(context, route))
            case routes.OpenBackup(dropped):
                self._take(To.ALBUM)
                self.screens[-1].receive(dropped)
            case routes.OpenList(dropped):
                self._dropped = dropped
                self._show_set_up()
            case routes.StartGame(first):
                self._starting.as_set_up(first)
            case routes.Twisted():
                self._starting.next_up(twist=route)
            case To.NEXT:
                self._starting.next_up()
            case To.HURRY_UP:
                context.clock.hurry_up()
                if context.audience.knows.evening.is_between_heats:
                    self._starting.next_up()
            case To.TIME_IS_SHORT:
                from lcr_game.ui.screens.play import time_is_short

                context.play("showdown")
                self._take(time_is_short.question(context))
            case To.LOCK:
                context.is_locked = True
                self._take(To.TABLE if self.screens[0].is_before_play else To.OUT_OF_SHEETS)
            case To.AFTER_CELEBRATION:
                if host.programme.runs_itself:
                    self._starting.next_up()
            case To.GRAND_FINAL:
                self._starting.grand_final()
            case To.BACK:
                self._close_sheet()
            case To.OUT_OF_SHEETS:
                while self.screens[1:]:
                    self._close_sheet()
            case To.TABLE:
                self.carry_on()
            case To.OPENING:
                self._present(self._leading_up.pop(0) if self._leading_up else Due.TABLE)
            case To.AFTER_THE_GAME:
                self._present(scene_order.after_the_game(context.audience.knows))
            case To.BETWEEN_GAMES:
                self._present(scene_order.after_the_places(context.audience.knows))
            case To.NEXT_GAME:
                self._present(scene_order.after_the_standings(host, is_locked=context.is_locked))
            case To.FINISH:
                self._take(finishing.question(context))
            case To.PLAY_AGAIN:
                self._party.play_again()
                self._show_set_up()  # The host is left there if a question stops the game.
                self._starting.as_set_up(None)
            case To.CEREMONY:
                self._present(scene_order.on_closing(host.evening))
            case To.UNDO:
                self._undo()
            case To.SHOW_AGAIN:
                self.show_table().director.act_out(host.last_turn())
            case To.ASK_TO_QUIT | To.CLOSE_WINDOW:
                last_word = self._quitting.last_word(route, self.screens)
                self._open(last_word) if last_word else self._present(Due.QUIT)
            case To.PLACES:
                from lcr_game.ui.screens.scenes import PLACES_AGAIN

                self._take(PLACES_AGAIN)
            case To.TONIGHT | To.OUR_RULES:
                self._open(route.screen(context, is_new_game=self.screens[0].is_before_play))
            case To.HOW_TO_PLAY:
                context.audio.wake()
                self._open(route.screen(context))
            case _:
                self._open(route.screen(context))

    def _present(self, due: Due) -> None:
        # A scene tells of records and old champions, so the past gets a moment to catch up.
        self._context.chores.work(WAITED_FOR)
        self._context.follow_the_clock()
        # A plan that has run its course is not closed, so that its last roll can still be undone.
        if due in (Due.CEREMONY, Due.GOOD_NIGHT) and not self._host.programme.progress.is_over:
            self._party.finish_evening()
        match due:
            case Due.TITLE:
                self.show_title()
            case Due.SET_UP:
                self._show_set_up()
            case Due.TABLE:
                opening, self._opening = self._opening, None
                self.show_table(opening)
            case Due.NEXT_GAME:
                self._starting.next_up()
            case Due.GOOD_NIGHT:
                self._party.end_evening()
                self._context.follow_settings()
                self.show_title()
            case Due.QUIT:
                self.has_quit = True
            case Due.GRAND_FINAL_OFFER:
                self._take(finishing.offer_of_the_final(self._context))
            case _:
                from lcr_game.ui.screens.scenes import SCENES

                self.screens = [self._make(SCENES[due])]

    def _make(self, route: Open) -> Screen:
        screen: Screen = route.screen(self._context, *route.details, **route.named)
        return screen

    def _open(self, sheet: Screen) -> None:
        if sheet.shows_payments_of:
            self._reminder.note_seen(sheet.shows_payments_of)
        self.screens[-1].receive(Intent(Input.CANCEL))
        self.screens.append(sheet)

    def _close_sheet(self) -> None:
        if not self.screens[1:]:
            self.show_title()
            return
        if not self.screens.pop().is_overlay:  # such as the demonstration
            self._context.hush()
        self.screens[-1].uncovered()

    def _show_set_up(self) -> None:
        from lcr_game.ui.screens.set_up.set_up import SetUp

        self._party.follow_the_clock()
        if self._host.programme.progress.is_over:
            self._party.clear_table()
        self._context.follow_settings()
        self.screens = [SetUp(self._context)]
        dropped, self._dropped = self._dropped, None
        if dropped:
            self.screens[0].receive(dropped)

    def _undo(self) -> None:
        shown = self._context.audience.knows
        if not (shown.can_undo and not shown.has_dice_in_the_air and shown.played.result):
            self._take_back()
            return
        winner = shown.guests[shown.played.result.winner]
        detail = _("The game goes on from before its last move, and {name} has not won it yet.")
        answers = [Answer(_("Keep it")), Answer(_("Undo"), self._take_back)]
        self._take(Ask(_("Take back the win?"), detail.format(name=winner.name), answers, winner))

    def _take_back(self) -> None:
        from lcr_game.words import top_line

        taken_back = top_line.undone(
            self._host.undo(), self._host.evening.guests, self._host.settings.has_arrows
        )
        self._context.hush()
        self.show_table().director.remark(taken_back)
