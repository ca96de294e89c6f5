"""What the announcer says over whole evenings, on the game's own clock. See docs/voice.md."""

import os
import tempfile
from collections import Counter
from contextlib import contextmanager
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
from lcr_game.words.lines import STAND_IN
from tests.ui.driver import Driver
from tests.ui.lazy_pixels import draw_nothing

FAMILIES = {
    "en": "Grandma, Grandpa, Mom, Uncle Ray, Sarah, Mike, Omar, Priya, Ben, Lucy, Elizabeth, Diego",
    "es": "Abuelita, Abuelo, Mamá, Tío Pepe, Lucía, Toño, Chuy, Sofía, Diego, Carmen, Mateo, Priya",
    "fr": "Mamie, Papi, Maman, Tonton Paul, Chloé, Émile, Léa, Hugo, Camille, Louis, Manon, Priya",
}
SEEDS, _SEEDS_THAT_COME_BACK, GAMES = (1, 2, 3, 4), (1, 2), 3
MOST_HEARD_BEFORE, FEWEST_MEMORIES, MOST_TALK = 0.25, 12, 0.3
LATER_EVENINGS = {"en": (0.25, 0.5), "es": (0.4, 0.65), "fr": (0.4, 0.65)}
AFTER_A_RESTART = 0.1
_STEP, _PASSING_THE_MOUSE = 0.1, 4
# These facts hold only because of a game that was won earlier tonight.
OF_EARLIER_GAMES = frozenset(
    {"won_last", "won_earlier", "was_second", "was_third", "leads", "throned", "has_stars"}
    | {"starless", "picked_well", "gave_most", "fed_pot_most", "bounced_most", "in_profit"}
    | {"fed_last_game", "to_last_winner", "to_runner_up", "to_throne", "from_throne"}
    | {"same_pick", "returns_pick", "repeat_winner"}
)


class Saying(NamedTuple):
    game: int  # from 1
    start: float
    said: Said


class Transcript:
    """Plays these games of an evening and, after its last, the ceremony."""

    def __init__(self, game, numbers=range(1, GAMES + 1)):
        self._game, self._number = game, 1
        self.sayings, self.seconds, self.talking = [], 0, 0
        self._speaks_until = 0
        self._names = {speech.clips_of_name(name): name for name in game.names}
        game.app.context.audio.wait_until_ready()
        for self._number in numbers:
            self._play()
            self._watch()
            if self._number < GAMES:
                game.app.navigation.go(To.NEXT_GAME)
                if game.showing == "Cards":
                    self._watch()
                    game.app.navigation.go(To.NEXT)
        # A grand final leads there by itself.
        if self._number == GAMES and game.showing != "Ceremony":
            game.app.navigation.go(To.CEREMONY)
            self._watch()

    def lines(self, *games):
        """Bare names aside."""
        return [s.said.remark for s in self.sayings if s.said.remark and s.game in games]

    def texts(self, *games):
        """Nor the calls that stand in for a name."""
        remarks = self.lines(*games or range(1, GAMES + 1))
        return [remark.line for remark in remarks if remark.group.priority != STAND_IN]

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
            else f" [{self._names.get(said.clips, '?')}]"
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


@contextmanager
def opened(folder, seed, language, *, autoplay, resume=False):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    flags = {"fullscreen": False, "theme": "classic", "language": language, "picks": Picking.ON}
    launch = Launch(
        players=None if resume else FAMILIES[language].split(", "),
        resume=resume,
        seed=seed,
        flags=flags | {"autoplay": autoplay},
        folder=Path(folder),
        window_size=(320, 180),
    )
    with open_app(launch, Store) as app:
        draw_nothing(app)
        app.context.audio.wait_until_ready()
        app.context.announcer.source.seed(seed)
        yield Driver(app)


def evenings(count, seed, language, *, autoplay):
    """Of one party. The game is closed after each."""
    heard = []
    with tempfile.TemporaryDirectory() as folder:
        for number in range(count):
            with opened(folder, seed + 100 * number, language, autoplay=autoplay) as game:
                heard.append(Transcript(game))
                game.host.party.end_evening()
    return heard


def share_heard(lines, *earlier):
    return sum(any(line in each for each in earlier) for line in lines) / len(lines)


def heard_after_a_restart(seed, language):
    """The share of game three's lines that the first two had, with the game closed between."""
    with tempfile.TemporaryDirectory() as folder:
        with opened(folder, seed, language, autoplay=True) as game:
            before = Transcript(game, range(1, GAMES))
        with opened(folder, seed + 100, language, autoplay=True, resume=True) as game:
            return share_heard(Transcript(game, [GAMES]).texts(), before.texts())


def is_forgetful(language, of_one_party):
    """Silence would be fresh too, so it gives how many lines each evening had."""
    texts = [heard.texts() for heard in of_one_party]
    shares = [share_heard(texts[number], *texts[:number]) for number in (1, 2)]
    targets = LATER_EVENINGS[language]
    print(
        f"  heard before: {shares[0]:.0%} of a second evening (target {targets[0]:.0%}), "
        f"{shares[1]:.0%} of a third ({targets[1]:.0%}); lines {[*map(len, texts)]}",
        flush=True,
    )
    return any(share > target for share, target in zip(shares, targets, strict=True))


def measure(language, with_transcripts):
    """Whether a target is missed, and the evenings."""
    print(
        f"targets: {MOST_HEARD_BEFORE:.0%} of game three heard before, no joke twice, "
        f"{FEWEST_MEMORIES} memories in each later game, {MOST_TALK:.0%} of the time talking"
    )
    is_missed, all_heard = False, []
    for autoplay, seed in product((False, True), SEEDS):
        count = 3 if seed in _SEEDS_THAT_COME_BACK else 1
        heard, *later = evenings(count, seed, language, autoplay=autoplay)
        memories, talk = [heard.memories(2), heard.memories(3)], heard.talking / heard.seconds
        if with_transcripts:
            print(heard, *later, sep="\n")
        print(
            f"{language}, seed {seed}, {'autoplay' if autoplay else 'by hand'}: "
            f"lines {[len(heard.lines(game)) for game in (1, 2, 3)]}, "
            f"heard before {heard.heard_before:.0%}, jokes twice {len(heard.jokes_repeated)}, "
            f"memories {memories}, talking {talk:.1%} of {heard.seconds / 60:.0f} min",
            flush=True,
        )
        is_stale = heard.heard_before > MOST_HEARD_BEFORE or bool(heard.jokes_repeated)
        is_missed |= is_stale or min(memories) < FEWEST_MEMORIES or talk > MOST_TALK
        is_missed |= bool(later) and is_forgetful(language, [heard, *later])
        all_heard += [heard, *later]
    restarted = max(heard_after_a_restart(seed, language) for seed in _SEEDS_THAT_COME_BACK)
    print(f"{language}: {restarted:.0%} heard before, after a restart ({AFTER_A_RESTART:.0%})")
    return is_missed or restarted > AFTER_A_RESTART, all_heard


def main(*options):
    """Options are `--transcripts`, and languages to keep to."""
    languages = [code for code in FAMILIES if code in options] or FAMILIES
    missed = [measure(code, "--transcripts" in options)[0] for code in languages]
    return any(missed)
