"""What the announcer says, and when, over real games."""

from array import array
from dataclasses import dataclass
from io import BytesIO
from itertools import pairwise
from statistics import correlation

import pygame
import pytest

from lcr_game.engine import PipMapping, Roll, Rules
from lcr_game.party.settings import Speed, Talk
from lcr_game.ui.screens.routes import To
from lcr_game.ui.sound.announcer import Said
from lcr_game.ui.table.show.script import Phase
from lcr_game.words import lines, speech
from tests.benchmarks import freshness
from tests.sweeps import swept
from tests.ui.lazy_frames import unwatched
from tests.ui.seen import words_on_screen

pytestmark = pytest.mark.speakers

NAMES = ["Grandma", "Uncle Ray", "Nora Quill", "Omar", "Priya", "Ben"]
STEP = 0.05


@dataclass
class Saying:
    start: float
    said: Said
    end: float
    was_cut: bool = False


class Ear:
    """Notes each saying on the game's own clock."""

    def __init__(self, game):
        self.game, self.now, self.sayings = game, 0, []
        self.announcer = game.app.context.announcer
        audio = game.app.context.audio
        audio.set_music = lambda *_: None  # Each new piece would be decoded, for nobody to hear.
        audio.wait_until_ready()

    def step(self):
        self.game.step(STEP)
        self.now += STEP
        said, last = self.announcer.said, self.sayings[-1] if self.sayings else None
        if last and last.said is not said and last.end > self.now:
            last.end, last.was_cut = self.now, True
        if said and said.clips and not (last and last.said is said):
            self.sayings.append(Saying(self.now, said, self.now + speech.seconds(said.clips)))
            return said
        return None

    @unwatched()
    def listen(self, seconds):
        return [said for _ in range(round(seconds / STEP)) if (said := self.step())]

    @unwatched()
    def until(self, condition):
        for _ in range(20_000):
            if condition():
                return
            self.step()
        raise AssertionError("Still listening")


def name_in(said, name):
    return set(speech.thrilled(speech.clips_of_name(name))) <= set(speech.thrilled(said.clips))


@pytest.mark.parametrize("rules", swept([Rules(), Rules(wild=True, final_roll=True)]))
def test_a_whole_game_is_called_in_step_with_the_table(start, rules):
    game = start(NAMES, size=(320, 180), opening=True, autoplay=True, rules=rules, seed=4)
    game.look_away()
    ear, director, called = Ear(game), game.screen.director, set()
    while game.showing == "Table":
        if said := ear.step():
            script = director.script
            if said.words:
                assert game.screen.on_show.line(game.app.context.device).words == said.words
            if script.phase == Phase.TURN and director.now < script.throw.seconds:
                assert said.is_call, "Only the roller's name may be said over rolling dice."
            called |= {name for name in NAMES if said.is_call and name_in(said, name)}
    assert called == set(NAMES)
    assert not any(saying.was_cut for saying in ear.sayings)
    for earlier, later in pairwise(ear.sayings):
        if later.said.is_call and not (later.said.remark and "win" in later.said.remark.group.when):
            assert later.start - earlier.end > 0.39, later.said
    assert len(ear.sayings) >= 0.9 * game.state.turns
    assert any(name_in(s.said, game.host.guests[game.state.winner].name) for s in ear.sayings[-2:])
    remarks = [s.said.words for s in ear.sayings if not s.said.is_call]
    assert len(remarks) > 8
    assert rules.wild or len(set(remarks)) == len(remarks)  # a long game uses up those for wilds


@pytest.mark.sweep
def test_speech_never_slows_a_game(start):
    lengths = []
    for talk in (Talk.OFF, Talk.LIVELY):
        game = start(NAMES[:3], size=(320, 180), autoplay=True, talk=talk, speed=Speed.FAST)
        game.app.context.thrower.source.seed(1)
        game.look_away()
        ear = Ear(game)
        ear.until(lambda game=game: game.showing == "BetweenGames")
        lengths.append((ear.now, bool(ear.sayings)))
    assert [spoke for _, spoke in lengths] == [False, True]
    assert lengths[1][0] == pytest.approx(lengths[0][0], rel=0.03)


def test_names_only_says_the_roller_and_nothing_else(start):
    game = start(NAMES, talk=Talk.NAMES)
    ear = Ear(game)
    for _ in range(3):
        game.roll()
        (said,) = ear.listen(6)
        assert said.clips == speech.clips_of_name(game.host.guests[game.state.roller].name)


def test_a_long_wait_gets_two_nudges(start):
    nudges = Ear(start(NAMES, size=(320, 180))).listen(150)
    assert [name_in(said, "Grandma") for said in nudges] == [True, True]


@pytest.mark.parametrize("key", [(pygame.K_ESCAPE,), (pygame.K_z, pygame.KMOD_CTRL)])
def test_pause_and_undo_cut_it_off(start, key):
    game = start(NAMES)
    ear, audio = Ear(game), game.app.context.audio
    game.roll()
    ear.until(lambda: audio.is_speaking)
    game.key(*key)
    assert not audio.is_speaking
    assert ear.listen(3) == []


def test_a_skip_cuts_to_whose_turn_it_is(start):
    game = start(NAMES, opening=True)
    ear = Ear(game)
    ear.listen(1)
    game.click()
    assert name_in(ear.announcer.said, "Grandma")


def test_news_is_still_shown_with_the_voice_off(start):
    game = start(NAMES, talk=Talk.OFF, real_dice=True)
    game.real_rolls("CCC")
    news = {line.format(name="Grandma", other="", count=0) for line in lines.every_line("en")}
    game.until(lambda: game.screen.on_show.line(game.app.context.device).words in news)
    assert game.screen.on_show.line(game.app.context.device).words in " ".join(
        words_on_screen(game)
    )


def test_comebacks_are_remembered_from_game_to_game(start):
    game = start(["Ann", "Bo", "Cy"], real_dice=True, rules=Rules(starting_chips=2))
    is_remembered = []
    for _ in range(3):
        game.host.start_game(game.id_of("Bo"))
        game.app.navigation.show_table()
        game.real_rolls("CC R.")
        chances = game.screen.director.script.speeches
        is_remembered.append(any("many_comebacks" in each.about for each in chances))
    assert is_remembered == [False, False, True]


def test_the_podium_is_read_out_from_the_bottom(start):
    game = start(["Ann", "Bo", "Cy"], real_dice=True, rules=Rules(starting_chips=1))
    for first in ("Bo", "Bo", "Cy"):  # whoever rolls last wins
        game.host.start_game(game.id_of(first))
        while game.host.evening.under_way:
            game.host.enter_roll(Roll.parse("C", game.state.rules))
    game.app.navigation.go(To.CEREMONY)
    *_awards, third, second, _drumroll, first, _why, _farewell = Ear(game).listen(35)
    assert third.words == "Third, Bo!"
    assert second.words == "Second, Cy!"
    assert first.words in ("Tonight's champion is Ann!", "You're tonight's champion, Ann!")


@pytest.mark.parametrize(
    ("rules", "told"),
    swept(
        [
            (Rules(), "An L passes"),
            (Rules(wild=True, final_roll=True), "A wild takes"),
            (Rules(pips=PipMapping(), starting_chips=1), "Number 4 passes"),
        ],
        keep=(1,),
    ),
)
def test_how_to_play_is_shown_and_told_in_under_a_minute(start, rules, told):
    game = start(size=(320, 180), rules=rules)
    ear = Ear(game)
    game.press("How to play")
    ear.until(lambda: game.showing == "Title")
    assert 15 < ear.now < 60
    assert any(saying.said.words.startswith(told) for saying in ear.sayings)
    assert not any(saying.was_cut for saying in ear.sayings)
    assert not game.host.evening.games
    assert not game.host.guests.everyone


def test_the_second_game_remembers_the_first(start):
    game = start(["Ann", "Bo", "Cy", "Di"], real_dice=True, rules=Rules(starting_chips=2))
    for roll in ("CC", "CC", "CC"):
        game.host.enter_roll(Roll.parse(roll, game.state.rules))
    game.host.start_game(game.id_of("Cy"))
    game.app.navigation.show_table()
    ear = Ear(game)
    game.real_rolls("..")
    call = ear.listen(5)[-1]
    assert "Di" in call.words
    assert call.remark.group.when & {"won_last", "leads", "throned", "has_stars"}


@pytest.mark.parametrize(
    ("language", "name", "is_line_said"),
    [("es", "Lucía", True), ("fr", "Chloé", True), ("es", "Priya", False), ("de", "Anna", False)],
)
def test_a_win_is_said_whole_or_else_shown_with_the_name_alone(start, language, name, is_line_said):
    game = start([name, "Omar"], size=(320, 180), language=language)
    announcer = Ear(game).announcer
    announcer.offer({"win": {"name": game.id_of(name)}, "outright": {}})
    said = announcer.said
    assert said.remark.line in lines.every_line(language)
    assert name in announcer.words
    assert said.clips
    assert (said.clips != speech.thrilled(speech.clips_of_name(name))) == is_line_said


@pytest.mark.sweep
@pytest.mark.parametrize("language", freshness.FAMILIES)
def test_the_third_game_and_the_third_evening_are_still_fresh(language):
    heard, *later = freshness.evenings(3, 1, language, autoplay=True)
    assert not freshness.is_forgetful(language, [heard, *later])
    assert all(len(each.texts()) > len(heard.texts()) / 2 for each in later)
    assert heard.heard_before <= freshness.MOST_HEARD_BEFORE
    assert heard.jokes_repeated == []
    assert min(heard.memories(2), heard.memories(3)) >= freshness.FEWEST_MEMORIES


def test_the_speakers_get_the_rollers_name_once_the_chips_have_moved(start, record, monkeypatch):
    monkeypatch.setattr("lcr_game.ui.sound.audio.HISS", 0)
    game = start(NAMES, talk=Talk.NAMES, music_volume=0)
    game.app.context.audio.play = lambda *_: None  # Only the voice is to be heard.
    mix = record(game.app.context.audio)
    game.roll()
    mix.take()
    script = game.screen.director.script
    game.wait(script.seconds + 1.5)
    heard = mix.take()
    clips = speech.clips_of_name(game.host.guests[game.state.roller].name)
    assert heard.between(0, script.handover - 0.05).peak == 0
    assert heard.between(script.handover + 0.3 + speech.seconds(clips), heard.seconds).peak == 0
    sounding = [at for at, sample in enumerate(heard.left) if sample]
    meant = array("h", pygame.Sound(file=BytesIO(speech.read(clips[0]))).get_raw())[::2]
    loudest = max(range(len(meant)), key=meant.__getitem__)
    at = max(range(sounding[0], sounding[0] + len(meant)), key=heard.left.__getitem__)
    assert correlation(meant[loudest : loudest + 4000], heard.left[at : at + 4000]) > 0.99
