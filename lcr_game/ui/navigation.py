"""Which screen is on show, which leads to which, and what must be asked on the way.

Screens are imported when first shown, which brings the title up sooner.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from lcr_game.base.language import _, translated
from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party.games.evening import Evening
from lcr_game.party.programme import Fixture, Round
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.menus.question import Question
from lcr_game.ui.screens.routes import Answer, Ask, Route, To
from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.screens.welcome.title import Title
from lcr_game.ui.table.chances import Chances
from lcr_game.ui.widgets.controls import Action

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
        self._quit_question: Screen | None = None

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

    def show_title(self) -> None:
        self.screens = [Title(self._context)]

    def show_table(self) -> "Table":
        return self._open_table(None)

    def open_game(self, fixture: Fixture, *, is_repeat: bool = False) -> None:
        """Once the Host has started it. A repeat has a shorter opening."""
        from lcr_game.ui.table.show.ceremony import Opening

        if fixture.is_fresh:
            self._context.clock.restart()
        if fixture.round == Round.DEAL:
            self._show_heats()
            return
        self._context.chances = Chances()
        self._context.announcer.new_game()
        is_brief = is_repeat and fixture.round != Round.FINAL
        self._open_table(Opening(fixture.first is None, is_brief, self._context.theme.name))

    def carry_on(self) -> None:
        is_between_heats = self._context.audience.knows.evening.is_between_heats
        self._show_heats() if is_between_heats else self.show_table()

    def tell_if_at_title(self, notices: list[str]) -> bool:
        if isinstance(self.screens[-1], Title):
            self.go(Ask(_("Before you play"), translated(notices.pop(0)), [Answer(_("OK"))]))
        return isinstance(self.screens[0], Title)

    def _take(self, route: Route) -> None:
        match route:
            case To.BACK:
                self._close_sheet()
            case To.OUT_OF_SHEETS:
                while self.screens[1:]:
                    self._close_sheet()
            case To.TITLE:
                self.show_title()
            case To.SET_UP:
                self._in_this_evening(self._show_set_up)
            case To.TABLE:
                self._in_this_evening(self.carry_on)
            case To.HEATS:
                self._show_heats()
            case To.AFTER_THE_GAME:
                self._after_the_game()
            case To.PLACES:
                self._open(self._places(is_news=False))
            case To.WINNER:
                self._show_winner()
            case To.HOW_TO_PLAY:
                self._demonstrate()
            case To.HALL_OF_FAME:
                self._show_hall_of_fame()
            case routes.LookBack(evening):
                self._open(self._finale(evening, is_past=True))
            case routes.OpenBackup(dropped):
                self._take(To.BACKUPS)
                self.screens[-1].receive(dropped)
            case routes.StartGame(first):
                self._start_game(first)
            case To.NEXT | To.NEXT_BY_ITSELF:
                self._play_next(plays_itself=route == To.NEXT_BY_ITSELF)
            case To.AFTER_CELEBRATION:
                if self._host.programme.runs_itself:
                    self._play_next(plays_itself=False)
            case To.UNDO:
                self._undo()
            case To.SHOW_AGAIN:
                self.show_table().director.act_out(self._host.last_turn())
            case To.END_EVENING:
                self._end_evening()
            case To.ASK_TO_QUIT:
                self._ask_to_quit()
            case To.CLOSE_WINDOW:
                self._close_window()
            case Ask():
                self._open(Question(self._context, route))
            case routes.Answered(action):
                action()
            case routes.OpenList(dropped):
                self._dropped = dropped
                self._take(To.SET_UP)
            case _:
                self._open_sheet(route)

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
        from lcr_game.words import top_line

        taken_back = top_line.undone(
            self._host.undo(), self._host.evening.guests, self._host.settings.has_arrows
        )
        self._context.hush()
        self.show_table().director.remark(taken_back)

    def _demonstrate(self) -> None:
        from lcr_game.ui.screens.welcome.demonstration import Demonstration

        self._context.audio.wake()
        self._open(Demonstration(self._context))

    def _show_heats(self) -> None:
        from lcr_game.ui.screens.play.heats import Heats

        self.screens = [Heats(self._context)]

    def _after_the_game(self) -> None:
        from lcr_game.words import prizes

        if self._host.evening.is_between_heats:
            self._show_heats()
        elif prizes.has_ceremony(self._host.played):
            self.screens = [self._places(is_news=True)]
        else:
            self._show_winner()

    def _places(self, *, is_news: bool) -> Screen:
        from lcr_game.ui.screens.results.places import Places

        return Places(self._context, is_news=is_news)

    def _show_winner(self) -> None:
        from lcr_game.ui.screens.results.winner import Winner

        self.screens = [Winner(self._context)]

    def _finale(self, evening: Evening, *, is_past: bool) -> Screen:
        from lcr_game.ui.screens.results.finale import Finale

        return Finale(self._context, evening, is_past=is_past)

    def _show_hall_of_fame(self) -> None:
        from lcr_game.ui.screens.family.hall_of_fame import HallOfFame

        self.screens = [HallOfFame(self._context)]

    def _start_game(self, first: str | None) -> None:
        def fixture() -> Fixture:
            return self._host.programme.as_set_up(
                first if first in self._host.guests.seats else None
            )

        start = partial(self._with_consent, fixture, is_repeat=False)
        if self._host.evening.is_unfinished:
            title = _("Give up the game under way?")
            detail = _("Nobody wins it, and it costs nobody anything.")
            self._take(
                Ask(title, detail, [Answer(_("Go back")), Answer(_("Start a new game"), start)])
            )
        else:
            start()

    def _play_next(self, *, plays_itself: bool) -> None:
        programme = self._host.programme
        if (fixture := programme.next_up()) is None:
            self._quit()
        elif not fixture.is_fresh:
            self._host.start(fixture)
            self._host.game_plays_itself = plays_itself
            self._context.hush()
            self.open_game(fixture, is_repeat=True)
        elif len(fixture.players) < MIN_PLAYERS:
            self._take(To.SET_UP)
        else:
            again = partial(
                self._with_consent, lambda: programme.next_up() or fixture, is_repeat=True
            )
            self._in_this_evening(again)

    def _with_consent(self, fixture: Callable[[], Fixture], *, is_repeat: bool) -> None:
        """The fixture is asked for again afterwards, since someone may have chosen to sit out."""
        from lcr_game.ui.screens.set_up import consent

        def start() -> None:
            self._host.start(agreed := fixture())
            self.open_game(agreed, is_repeat=is_repeat)

        consent.ask(self._party, fixture().stakes, start, self._take)

    def _in_this_evening(self, go_on: Action) -> None:
        def same_evening() -> None:
            self._party.continue_evening()
            go_on()

        if not self._party.evening_is_stale:
            go_on()
            return
        detail = _(
            "Nobody has played for six hours or more. A new evening starts the scores afresh."
        )
        answers = [
            Answer(_("Yes, carry on"), same_evening),
            Answer(_("No, a new evening"), self._end_evening),
        ]
        self._take(Ask(_("Is this still the same evening?"), detail, answers))

    def _end_evening(self) -> None:
        evening = self._host.evening
        self._party.end_evening()
        self.screens = [
            self._finale(evening, is_past=False) if evening.won_games else Title(self._context)
        ]

    def _ask_to_quit(self) -> None:
        if not self._party.files.would_lose_anything():
            detail = _("Everything is saved. You can go on from here next time.")
        elif self._host.evening.games or self._party.last_evening:
            detail = _(
                "Tonight's games could not be saved. The scores, and who owes whom, will be lost."
            )
        else:
            detail = _("The guests and settings could not be saved, so the changes will be lost.")
        answers = [Answer(_("Keep playing")), Answer(_("Quit"), self._quit)]
        self._take(Ask(_("Quit for now?"), detail, answers))
        self._quit_question = self.screens[-1]

    def _close_window(self) -> None:
        """Closing loses nothing, unless saving has failed. Then it takes a second try."""
        if self.screens[-1] is not self._quit_question and self._party.files.would_lose_anything():
            self._ask_to_quit()
        else:
            self._quit()

    def _quit(self) -> None:
        self.has_quit = True
