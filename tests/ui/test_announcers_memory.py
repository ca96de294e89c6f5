"""What the announcer knows of a party's past, and what she says before play and after it."""

from io import BytesIO
from statistics import median

import pygame
import pytest

from lcr_game.base.chore import finished
from lcr_game.engine import Roll, Rules
from lcr_game.party.scores.awards import STORIES
from lcr_game.ui.screens.between.the_plan import ThePlan
from lcr_game.ui.screens.routes import Open
from lcr_game.ui.sound.device import RATE
from lcr_game.words import lines, speech
from lcr_game.words.announcer import memory
from lcr_game.words.announcer.family import Family
from tests.benchmarks import freshness
from tests.sweeps import swept
from tests.ui.test_announcer import Ear

pytestmark = pytest.mark.speakers

FAMILY, OFFICE = ["Ann", "Bo", "Cy"], ["Priya", "Omar", "Lucy"]
QUICK = {"real_dice": True, "rules": Rules(starting_chips=1), "size": (320, 180)}
YEAR = 365 * 24 * 60 * 60


def win(game, name):
    """Whoever rolls last wins."""
    names = game.names
    game.host.start_game(game.id_of(names[(names.index(name) + 1) % len(names)]))
    while game.host.evening.under_way:
        game.host.enter_roll(Roll.parse("C", game.state.rules))


def hear(game, *facts):
    finished(game.host.party.past.reading())
    announcer = Ear(game).announcer
    announcer.cut()
    announcer.offer({fact: {} for fact in facts})
    return announcer.said and announcer.said.remark.line


def since_heard(party, later=0):
    finished(party.past.reading())
    return memory.evenings_since_heard(party.past.parties[0], party.now() + later)


def test_a_restart_and_a_new_evening_forget_nothing_and_another_party_has_heard_nothing(start):
    joke = hear(start(FAMILY, **QUICK), "roll", "potted")
    game = start(FAMILY, **QUICK)
    assert hear(game, "roll", "potted") is None
    assert "diet" in hear(game, "farewell")
    game.host.party.end_evening()

    game = start(FAMILY, **QUICK)
    assert hear(game, "roll", "potted", "gift") == lines.running_jokes("en")[1].say[0]
    game.host.party.end_evening()
    assert since_heard(game.host.party)[memory.mark_of(joke)] == 2
    assert since_heard(game.host.party, later=YEAR)[memory.mark_of(joke)] == 6
    assert hear(start(OFFICE, **QUICK), "roll", "potted", "gift") == joke


def test_what_was_heard_outlasts_forgetting_a_guest_and_comes_back_with_a_backup(start, tmp_path):
    game = start(FAMILY, **QUICK)
    party, mark, ann = game.host.party, memory.mark_of(hear(game, "draw")), game.id_of("Ann")
    win(game, "Ann")
    party.end_evening()
    finished(party.store.forget_guest(party.guests, ann))
    party.reload()
    assert since_heard(party) == {mark: 1}
    (backup := tmp_path / "backup.zip").write_bytes(finished(party.store.pack_backup()))
    for journal in tmp_path.glob("evenings/*"):
        journal.unlink()
    party.reload()
    finished(party.store.restore_backup(party.guests, backup))
    party.reload()
    assert since_heard(party) == {mark: 1}


def test_she_knows_last_times_champion_a_newcomer_and_a_first_ever_win(start):
    game = start(FAMILY, **QUICK)
    win(game, "Ann")
    game.host.party.end_evening()
    game = start([*FAMILY, "Di"], **QUICK)
    finished(game.host.party.past.reading())
    family = Family(game.host.party.past, game.host.evening)
    known = {name: set(family.of_guest(game.id_of(name))) for name in game.names}
    assert known == {
        "Ann": {"came_last_time", "champion_last_time", "has_won_before"},
        "Bo": {"came_last_time"},
        "Cy": {"came_last_time", "second_last_time"},
        "Di": {"newcomer"},
    }
    assert set(family.of_opening()) == {"reunion"}
    assert family.were_the_top_two([game.id_of("Cy"), game.id_of("Ann")])
    assert not family.were_the_top_two([game.id_of("Bo"), game.id_of("Ann")])
    firsts = []
    for name in ("Bo", "Bo", "Ann"):
        win(game, name)
        firsts.append(bool(family.of_win(game.id_of(name))))
    assert firsts == [True, False, False]


@pytest.mark.sweep
def test_game_three_is_fresh_after_a_restart():
    assert freshness.heard_after_a_restart(1, "en") <= freshness.AFTER_A_RESTART


@pytest.mark.parametrize("language", swept(["en", "es", "fr"]))
@pytest.mark.parametrize(
    ("seats", "plan"), swept([(4, "by_stars"), (2, "first_to"), (20, "one_game")])
)
def test_the_plan_is_spoken_whole(start, language, seats, plan):
    game = start(seats, size=(320, 180), language=language)
    ear = Ear(game)
    game.app.navigation.go(Open(ThePlan))
    ear.until(lambda: game.showing != "ThePlan")
    assert plan in ear.sayings[0].said.remark.group.when
    assert ear.sayings[0].end < ear.now


@pytest.mark.parametrize("code", ["en", "es", "fr"])
def test_every_award_has_a_line(code):
    assert set(STORIES) <= {f for g in lines.groups(code) if "award" in g.when for f in g.when}


def hertz(samples):
    """Of the loudest twentieths of a second, by the lag at which each is most like itself."""
    coarse, size = samples[::4], RATE // 80
    frames = [coarse[at : at + size] for at in range(0, len(coarse) - size, size // 2)]
    loudest = sorted(frames, key=max)[-6:]
    return median(
        RATE / 4 / max(range(26, 80), key=lambda lag: sum(map(int.__mul__, frame, frame[lag:])))
        for frame in loudest
    )


def test_a_name_with_no_thrilled_take_reaches_the_speakers_raised_and_no_shorter(start):
    game = start(FAMILY, size=(320, 180))
    audio, calm = Ear(game).game.app.context.audio, speech.clips_of_name("Priya")
    game.app.context.voice.say(speech.thrilled(calm))
    audio.wait_until_ready()
    raised, plain = (
        memoryview(sound.get_raw()).cast("h")[::2].tolist()
        for sound in (audio._mixer.speech, pygame.Sound(file=BytesIO(speech.read(calm[0]))))
    )
    assert len(raised) == len(plain)
    assert hertz(raised) / hertz(plain) == pytest.approx(2 ** (5 / 12), rel=0.08)
