"""Which scene leads to which, and what must be asked on the way.

Scenes are imported when first shown, which brings the title screen up sooner.
"""

from typing import TYPE_CHECKING

from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party.host import Move
from lcr_game.ui.screens.menus.question import Question
from lcr_game.ui.screens.welcome.title import Title
from lcr_game.ui.widgets.controls import Action

if TYPE_CHECKING:
    from lcr_game.ui.app import App
    from lcr_game.ui.table.chances import Chances


class Flow:
    def __init__(self, app: "App", games: int | None) -> None:
        self._app = app
        self._host = app.host
        self.games_left = games  # with --games, rematches start unasked
        self._chances: Chances | None = None

    @property
    def chances(self) -> "Chances":
        """Those of the current game."""
        from lcr_game.ui.table.chances import Chances

        self._chances = self._chances or Chances()
        return self._chances

    def ask(self, title: str, detail: str, answers: dict[str, Action | None]) -> None:
        self._app.open_overlay(Question(self._app, title, detail, answers))

    def tell_if_at_title(self, notices: list[str]) -> bool:
        if isinstance(self._app.scene, Title):
            self.ask("Before you play", notices.pop(0), {"OK": None})
        return isinstance(self._app.scenes[0], Title)

    def show_title(self) -> None:
        self._app.show(Title(self._app))

    def show_set_up(self) -> None:
        from lcr_game.ui.screens.set_up.set_up import SetUp

        self.check_evening(lambda: self._app.show(SetUp(self._app)))

    def show_table(self, *, spin: bool = False, replay: Move | None = None) -> None:
        from lcr_game.ui.screens.play.table import Table

        self._app.audio.wake()  # a TV's speakers may have come to life since the start
        self._app.show(Table(self._app, spin=spin, replay=replay))

    def show_winner(self) -> None:
        from lcr_game.ui.screens.results.winner import Winner

        self._app.show(Winner(self._app), fade=False)

    def pause(self) -> None:
        from lcr_game.ui.screens.menus.pause import Pause

        self._app.audio.hush()
        self._app.open_overlay(Pause(self._app))

    def open_how_to_play(self) -> None:
        from lcr_game.ui.screens.welcome.how_to_play import HowToPlay

        self._app.open_overlay(HowToPlay(self._app))

    def open_settings(self) -> None:
        from lcr_game.ui.screens.menus.settings import SettingsSheet

        self._app.open_overlay(SettingsSheet(self._app))

    def open_scores(self) -> None:
        from lcr_game.ui.screens.results.scoreboard import Scoreboard

        self._app.open_overlay(Scoreboard(self._app))

    def continue_game(self) -> None:
        self.check_evening(self.show_table)

    def start_game(self, first: str | None) -> None:
        def start() -> None:
            self._host.start_game(first)
            self._chances = None
            self.show_table(spin=first is None)

        if self._host.under_way:
            self.ask(
                "Give up the game under way?",
                "Nobody wins it, and it costs nobody anything.",
                {"Go back": None, "Start a new game": start},
            )
        else:
            start()

    def rematch(self) -> None:
        def start() -> None:
            self._chances = None
            self.show_table(spin=self._host.rematch())

        if len(self._host.guests.seats) < MIN_PLAYERS:
            self.show_set_up()
        else:
            self.check_evening(start)

    def game_celebrated(self) -> None:
        """With --games, go on to the next game or close."""
        if self.games_left is not None:
            self.games_left -= 1
            if self.games_left:
                self.rematch()
            else:
                self.quit()

    def undo(self) -> None:
        self._host.undo()
        self._app.audio.hush()
        self.show_table()

    def show_again(self) -> None:
        self.show_table(replay=self._host.last_turn())

    def check_evening(self, go_on: Action) -> None:
        def same_evening() -> None:
            self._host.continue_evening()
            go_on()

        if not self._host.evening_is_stale:
            go_on()
            return
        self.ask(
            "Is this still the same evening?",
            "Nobody has played for six hours or more. A new evening starts the scores afresh.",
            {"Yes, carry on": same_evening, "No, a new evening": self.end_evening},
        )

    def end_evening(self) -> None:
        has_results = bool(self._host.evening.won_games)
        self._host.end_evening()
        if has_results:
            self.show_finale()
        else:
            self.show_title()

    def show_finale(self) -> None:
        from lcr_game.ui.screens.results.finale import Finale

        if self._host.last_evening:
            self._app.show(Finale(self._app, self._host.last_evening))

    def ask_to_quit(self) -> None:
        if self._host.store.is_saving:
            detail = "Everything is saved. You can go on from here next time."
        else:
            detail = "Tonight's games could not be saved, so they will be lost."
        self.ask("Quit for now?", detail, {"Keep playing": None, "Quit": self.quit})

    def close_window(self) -> None:
        """Closing loses nothing, unless saving has failed."""
        would_lose = self._host.evening.games and not self._host.store.is_saving
        if would_lose and not isinstance(self._app.scene, Question):
            self.ask_to_quit()
        else:
            self.quit()

    def quit(self) -> None:
        self._app.is_running = False
