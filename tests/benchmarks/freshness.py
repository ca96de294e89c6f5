"""What the announcer says over whole evenings, on the game's own clock. See docs/voice.md."""

import os
import tempfile
from collections import Counter
from itertools import product
from pathlib import Path
from typing import NamedTuple

from lcr_game.party.launch import Launch
from lcr_game.party.settings import Picking
from lcr_game.saving.store import Store
from lcr_game.ui.opening import open_app
from lcr_game.ui.screens.routes import To
from lcr_game.ui.sound.announcer import Said
from lcr_game.words import speech
from lcr_game.words.announcer.story import OF_EARLIER_GAMES
from tests.ui.driver import Driver
from tests.ui.lazy_pixels import draw_nothing

FAMILIES = {
    "en": "Grandma, Grandpa, Mom, Uncle Ray, Sarah, Mike, Omar, Priya, Ben, Lucy, Elizabeth, Diego",
    "es": "Abuelita, Abuelo, Mamá, Tío Pepe, Lucía, Toño, Chuy, Sofía, Diego, Carmen, Mateo, Priya",
    "fr": "Mamie, Papi, Maman, Tonton Paul, Chloé, Émile, Léa, Hugo, Camille, Louis, Manon, Priya",
}
SEEDS, GAMES = (1, 2, 3, 4), 3
MOST_HEARD_BEFORE, FEWEST_MEMORIES, MOST_TALK = 0.25, 12, 0.3
_STEP, _PASSING_THE_MOUSE = 0.1, 4


class Saying(NamedTuple):
    game: int  # from 1
    start: float
    said: Said


class Transcript:
    """Plays an evening from the opening of its first game to the end of its ceremony."""

    def __init__(self, game, games=GAMES):
        self._game, self._number = game, 1
        self.sayings, self.seconds, self.talking = [], 0, 0
        self._speaks_until = 0
        self._names = {speech.clips_of_name(name): name for name in game.names}
        game.app.context.audio.wait_until_ready()
        for self._number in range(1, games + 1):
            self._play()
            self._watch()
            if self._number < games:
                game.app.navigation.go(To.NEXT_GAME)
                if game.showing == "Cards":
                    self._watch()
                    game.app.navigation.go(To.NEXT)
        if game.showing != "Ceremony":  # A grand final leads there by itself.
            game.app.navigation.go(To.CEREMONY)
            self._watch()

    def lines(self, *games):
        """Bare names aside."""
        return [s.said.remark for s in self.sayings if s.said.remark and s.game in games]

    @property
    def heard_before(self):
        """The share of the last game's lines."""
        *earlier, last = range(1, self._number + 1)
        counts = Counter(remark.line for remark in self.lines(*earlier))
        repeats = 0
        for remark in self.lines(last):
            repeats += remark.line in counts
            counts[remark.line] += 1
        return repeats / len(self.lines(last))

    @property
    def jokes_repeated(self):
        told = Counter(
            remark.line
            for remark in self.lines(*range(1, self._number + 1))
            if remark.line in remark.group.once or "win" in remark.group.when
        )
        return [line for line, times in told.items() if times > 1]

    def memories(self, game):
        return sum(bool(remark.group.when & OF_EARLIER_GAMES) for remark in self.lines(game))

    def __str__(self):
        return "".join(
            f"\n{game} {start // 60:2.0f}:{int(start % 60):02} {said.words}"
            if said.words
            else f" [{self._names[said.clips]}]"
            for game, start, said in self.sayings
        )

    def _play(self):
        game = self._game
        while game.showing in ("ThePlan", "TwistLesson", "Entrance"):
            self._step()
        while game.showing == "Table":
            self._step()
            if game.showing == "Table" and game.screen.director.is_ready:
                self._wait(_PASSING_THE_MOUSE)
                director, holders = game.screen.director, game.state.holders
                if director.is_asking:
                    game.screen.moves.back(holders[game.state.turns % len(holders)])
                else:
                    game.screen.moves.roll()

    def _watch(self):
        self._wait(1)
        while not self._game.screen.playhead.is_over:
            self._step()
        self._wait(_PASSING_THE_MOUSE)

    def _wait(self, seconds):
        for _ in range(round(seconds / _STEP)):
            self._step()

    def _step(self):
        self._game.look_away()
        self._game.step(_STEP)
        said = self._game.app.context.announcer.said
        if said and said.clips and not (self.sayings and self.sayings[-1].said is said):
            self.sayings.append(Saying(self._number, self.seconds, said))
            self._speaks_until = self.seconds + speech.seconds(said.clips)
        if said:
            self.talking += min(_STEP, max(0, self._speaks_until - self.seconds))
        self.seconds += _STEP


def evening(seed, language, *, autoplay):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    flags = {"fullscreen": False, "theme": "classic", "language": language, "picks": Picking.ON}
    with tempfile.TemporaryDirectory() as folder:
        launch = Launch(
            players=FAMILIES[language].split(", "),
            seed=seed,
            flags=flags | {"autoplay": autoplay},
            folder=Path(folder),
            window_size=(320, 180),
        )
        with open_app(launch, Store) as app:
            draw_nothing(app)
            app.context.audio.wait_until_ready()
            app.context.announcer.source.seed(seed)
            return Transcript(Driver(app))


def measure(language, with_transcripts):
    """Whether a target is missed, and the evenings."""
    print(
        f"targets: {MOST_HEARD_BEFORE:.0%} of game three heard before, no joke twice, "
        f"{FEWEST_MEMORIES} memories in each later game, {MOST_TALK:.0%} of the time talking"
    )
    is_missed, evenings = False, []
    for autoplay, seed in product((False, True), SEEDS):
        heard = evening(seed, language, autoplay=autoplay)
        memories, talk = [heard.memories(2), heard.memories(3)], heard.talking / heard.seconds
        if with_transcripts:
            print(heard)
        print(
            f"{language}, seed {seed}, {'autoplay' if autoplay else 'by hand'}: "
            f"lines {[len(heard.lines(game)) for game in (1, 2, 3)]}, "
            f"heard before {heard.heard_before:.0%}, jokes twice {len(heard.jokes_repeated)}, "
            f"memories {memories}, talking {talk:.1%} of {heard.seconds / 60:.0f} min",
            flush=True,
        )
        is_stale = heard.heard_before > MOST_HEARD_BEFORE or bool(heard.jokes_repeated)
        is_missed |= is_stale or min(memories) < FEWEST_MEMORIES or talk > MOST_TALK
        evenings.append(heard)
    return is_missed, evenings


def main(*options):
    """Options are `--transcripts`, and languages to keep to."""
    languages = [code for code in FAMILIES if code in options] or FAMILIES
    missed = [measure(code, "--transcripts" in options)[0] for code in languages]
    return any(missed)
