"""Which screen is on show, and which leads to which.

Screens are imported when first shown, which brings the title up sooner.
"""

from functools import partial
from typing import TYPE_CHECKING

from lcr_game.base.language import _, translated
from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party.programme import Fixture, Round
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.quitting import Quitting
from lcr_game.ui.reminder import Reminder
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.menus.question import Question
from lcr_game.ui.screens.routes import Answer, Ask, Route, To
from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.screens.welcome.title import Title
from lcr_game.ui.starting import Starting
from lcr_game.words import paying

if TYPE_CHECKING:
    from lcr_game.ui.screens.play.table import Table
    from lcr_game.ui.table.show.ceremony import Opening


class Navigation:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._host = context.host
        self._party = context.party
        self.screens: list[Screen] = []  # a whole screen, and the sheets over it
        self.has_quit = False
        self._dropped: Intent | None = None  # a list, which waits through any question for set-up
        self._quitting = Quitting(context)
        self._starting = Starting(context)
        self._reminder = Reminder(context)
        self._opening: Opening | None = None  # of a game whose own scene comes first

    @property
    def backdrop(self) -> Screen:
        """The whole screen on show, under any sheets."""
        return next(screen for screen in reversed(self.screens) if not screen.is_overlay)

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

    def show_table(self) -> "Table":
        return self._open_table(None)

    def open_game(self, fixture: Fixture, *, is_repeat: bool = False) -> None:
        """Once the Host has started it. A repeat has a shorter opening."""
        from lcr_game.ui.screens import scenes
        from lcr_game.ui.table.show.ceremony import Opening

        self._context.clock.begin_table(follows_a_heat=fixture.round in (Round.HEAT, Round.FINAL))
        if fixture.round == Round.DEAL:
            self._take(To.HEATS)
            return
        self._context.announcer.new_game()
        is_brief = is_repeat and fixture.round in (Round.GAME, Round.HEAT)
        self._opening = Opening(fixture.first is None, is_brief, self._context.theme.name)
        if fixture.round == Round.GRAND_FINAL:
            self._show(scenes.Entrance(self._context))
        elif fixture.twist:
            self._show(scenes.TwistLesson(self._context))
        else:
            self._take(To.OPENING)

    def carry_on(self) -> None:
        from lcr_game.ui.screens import scenes

        if not self._party.evening.has_begun:
            self._party.continue_evening()
            self._reminder.note_reopened(self._party.evening)
            self._context.follow_settings()
        evening = self._context.audience.knows.evening
        if not evening.has_begun:  # The day in which it could be continued has just run out.
            self.show_title()
        elif evening.is_finished:
            self._take(To.CEREMONY)
        elif evening.is_between_heats:
            self._take(To.HEATS)
        elif evening.under_way:
            self.show_table()
        else:
            self._show(scenes.BetweenGames(self._context, is_news=False))

    def tell_if_at_title(self, notices: list[str]) -> bool:
        if isinstance(self.screens[-1], Title):
            self.go(Ask(_("Before you play"), translated(notices.pop(0)), [Answer(_("OK"))]))
        return isinstance(self.screens[0], Title)

    def _take(self, route: Route) -> None:
        from lcr_game.ui.screens import scenes

        match route:
            case To.BACK:
                self._close_sheet()
            case To.OUT_OF_SHEETS:
                while self.screens[1:]:
                    self._close_sheet()
            case To.TITLE:
                self.show_title()
            case To.SET_UP:
                self._show_set_up()
            case To.TABLE:
                self.carry_on()
            case To.HEATS:
                self._show(scenes.Heats(self._context))
            case To.AFTER_THE_GAME:
                self._after_the_game()
            case To.PLACES:
                self._open(scenes.Places(self._context, is_news=False))
            case To.BETWEEN_GAMES:
                self._show(scenes.BetweenGames(self._context, is_news=True))
            case To.HOW_TO_PLAY:
                self._context.audio.wake()
                self._open(scenes.Demonstration(self._context))
            case To.HALL_OF_FAME:
                self._show(scenes.HallOfFame(self._context))
            case routes.LookBack(evening):
                self._open(scenes.Ceremony(self._context, evening=evening, is_past=True))
            case routes.OpenBackup(dropped):
                self._take(To.BACKUPS)
                self.screens[-1].receive(dropped)
            case routes.StartGame(first):
                self._starting.as_set_up(first)
            case routes.OpenGame(fixture, is_repeat):
                self.open_game(fixture, is_repeat=is_repeat)
            case To.NEXT | To.NEXT_BY_ITSELF:
                self._starting.next_up(plays_itself=route == To.NEXT_BY_ITSELF)
            case To.NEXT_GAME:
                self._next_game()
            case routes.Twisted():
                self._starting.next_up(twist=route)
            case To.OPENING:
                opening, self._opening = self._opening, None
                self._open_table(opening)
            case To.FINISH:
                self._finish()
            case To.GRAND_FINAL:
                self._starting.grand_final()
            case To.CEREMONY:
                self._party.finish_evening()
                self._hold_ceremony()
            case To.GOOD_NIGHT:
                self._party.end_evening()
                self._context.follow_settings()
                self.show_title()
            case To.QUIT:
                self._quit()
            case To.AFTER_CELEBRATION:
                if self._host.programme.runs_itself:
                    self._starting.next_up()
            case To.UNDO:
                self._undo()
            case To.SHOW_AGAIN:
                self.show_table().director.act_out(self._host.last_turn())
            case To.ASK_TO_QUIT | To.CLOSE_WINDOW:
                last_word = self._quitting.last_word(route, self.screens)
                self._open(last_word) if last_word else self._quit()
            case routes.SettleUp(evening):
                self._reminder.note_seen(evening)
                self._open_sheet(route)
            case Ask():
                self._open(Question(self._context, route))
            case routes.Answered(action):
                action()
            case routes.OpenList(dropped):
                self._dropped = dropped
                self._take(To.SET_UP)
            case _:
                self._open_sheet(route)

    def _show(self, screen: Screen) -> None:
        self.screens = [screen]

    def _open(self, sheet: Screen) -> None:
        self.screens[-1].receive(Intent(Act.CANCEL))
        self.screens.append(sheet)

    def _open_sheet(self, route: Route) -> None:
        from lcr_game.ui.screens.sheets import sheet_for

        if route == To.PAUSE:
            self._context.hush()
        self._open(sheet_for(route, self._context))

    def _close_sheet(self) -> None:
        if not self.screens.pop().is_overlay:  # such as the demonstration
            self._context.hush()
        self.screens[-1].uncovered()

    def _show_set_up(self) -> None:
        from lcr_game.ui.screens.set_up.set_up import SetUp

        self._party.follow_the_clock()
        if self._party.evening.is_finished:
            self._party.clear_table()
        self._context.follow_settings()
        self.screens = [SetUp(self._context)]
        dropped, self._dropped = self._dropped, None
        if dropped:
            self.screens[0].receive(dropped)

    def _open_table(self, opening: "Opening | None") -> "Table":
        from lcr_game.ui.screens.play.table import Table

        self._context.audio.wake()  # a TV's speakers may have come to life since the start
        self.screens = [table := Table(self._context, opening)]
        return table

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

    def _after_the_game(self) -> None:
        from lcr_game.ui.screens import scenes
        from lcr_game.words import prizes

        evening = self._host.evening
        if evening.is_between_heats or evening.is_finished:
            self.carry_on()
        elif prizes.has_ceremony(self._host.played):
            self._show(scenes.Places(self._context, is_news=True))
        else:
            self._take(To.BETWEEN_GAMES)

    def _next_game(self) -> None:
        from lcr_game.ui.screens import scenes

        settings, programme = self._host.settings, self._host.programme
        is_unattended = settings.autoplay or programme.runs_itself or self._context.is_locked
        has_cards = settings.offers_twists and not is_unattended and programme.who_chooses()
        if self._party.follow_the_clock():
            self.show_title()
        elif has_cards and len(self._host.guests.seats) >= MIN_PLAYERS and settings.heats is None:
            self._show(scenes.Cards(self._context))
        else:
            self._starting.next_up()

    def _finish(self) -> None:
        from lcr_game.ui.screens import scenes

        def go_on() -> None:
            self._context.audience.catch_up()
            if self._host.programme.grand_final() and not self._host.evening.is_finished:
                self._open(scenes.GrandFinalOffer(self._context))
            else:
                self._take(To.CEREMONY)

        shown = self._context.audience.knows
        if shown.has_dice_in_the_air:
            detail = _("The last roll counts. If nobody has won, the game costs nobody anything.")
            stakes = shown.evening.stakes_in_force
            if stakes and stakes.is_cash:  # What to hand back depends on that roll.
                self._context.audience.catch_up()
                return self._finish()
        elif shown.evening.is_unfinished:
            detail = " ".join(
                [_("The game under way is given up."), paying.giving_up(shown.evening)]
            )
        elif self._host.programme.grand_final():  # its offer is question enough
            return go_on()
        else:
            detail = _(
                "It's time for the podium and the awards. The next game starts the scores afresh."
            )
        answers = [Answer(_("Keep playing")), Answer(_("Finish it"), go_on)]
        return self._take(Ask(_("Finish the evening?"), detail, answers))

    def _hold_ceremony(self) -> None:
        from lcr_game.ui.screens import scenes

        evening = self._host.evening
        if evening.won_games:
            self._show(scenes.Ceremony(self._context, evening=evening, is_past=False))
        else:
            self._take(To.GOOD_NIGHT)

    def _quit(self) -> None:
        self.has_quit = True
