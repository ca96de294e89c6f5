"""The files of effects and music, as the game decodes them."""

import statistics
from itertools import combinations, pairwise

import pygame
import pytest

from build_scripts.make_sounds import FOLDER, RECIPES
from build_scripts.music.score import all_scores, steps_of
from lcr_game.ui.sound.audio import FANFARE_PEAK, MUSIC_PEAK
from lcr_game.ui.sound.device import RATE
from lcr_game.ui.sound.effects import CROWD_PEAK
from lcr_game.ui.sound.music import FANFARE_SECONDS, STEMS, TABLES, file_for
from lcr_game.ui.sound.opus import OpusFile
from tests.sweeps import swept
from tests.ui.decoded_once import load_bank
from tests.ui.mix import Heard, largest_difference

pytestmark = pytest.mark.speakers

ASSETS = FOLDER.parent
FILES = sorted(FOLDER.glob("*.opus"))
CROWD = sorted(FOLDER.glob("crowd/*.opus"))
THEMES = ["classic", "thanksgiving", "christmas", "new-year"]


@pytest.fixture(autouse=True)
def mixer():
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    yield
    pygame.mixer.quit()


def decoded(file):
    return Heard(pygame.mixer.Sound(ASSETS / file).get_raw())


def test_the_effects_are_those_that_the_script_makes():
    expected = {
        f"{name}-{take + 1}"
        for name, recipe in RECIPES.items()
        for take in range(len(recipe.takes))
    }
    assert {file.stem for file in FILES} == expected


def test_the_music_is_that_of_the_scores():
    expected = {
        ASSETS / "music" / f"{score.name}{part.stem and '-'}{part.stem}.opus"
        for score in all_scores()
        for part in score.parts
    }
    assert set(ASSETS.glob("music/*/*")) == expected


def test_they_are_a_small_download():
    files = [*FILES, *CROWD, *ASSETS.glob("music/*/*")]
    assert sum(file.stat().st_size for file in files) <= 15_200_000


def test_no_effect_clips_or_is_silent_or_ends_with_a_click():
    for file in FILES:
        sound = decoded(file)
        assert 0.05 < sound.peak < 0.9, file.stem
        assert max(map(abs, sound.left[-32:])) < 100, file.stem


def test_the_crowd_is_spread_round_the_room_and_keeps_to_its_share_of_the_mix():
    assert len(CROWD) == 21
    for file in CROWD:
        sound = decoded(file)
        assert 0.3 < sound.peak < CROWD_PEAK, file.stem
        assert max(map(abs, sound.samples[-64:])) < 100, file.stem
        assert statistics.correlation(sound.left[::40], sound.right[::40]) < 0.9, file.stem


@pytest.mark.parametrize(
    "name",
    ["rattle", "bounce", "chip", "pot+0", "turn", "card", "ta-da", "present", "gulp", "step"],
)
def test_sounds_heard_again_and_again_have_takes_that_differ(name):
    takes = [decoded(file).left for file in FILES if file.stem.rpartition("-")[0] == name]
    assert len(takes) >= 2
    for one, other in combinations(takes, 2):
        assert abs(statistics.correlation(one, other)) < 0.9


@pytest.mark.parametrize("theme", swept(THEMES, keep=(1,)))
def test_a_theme_has_three_minutes_for_the_table_in_stems_of_one_length(theme):
    assert 0.2 < decoded(f"music/{theme}/welcome.opus").peak < MUSIC_PEAK
    for piece in TABLES:
        (length,) = {OpusFile(f"music/{theme}/{stem}.opus").length for stem in STEMS[piece]}
        assert length >= 60 * RATE


@pytest.mark.parametrize("theme", THEMES)
def test_a_fanfare_is_loud_and_is_dying_away_when_the_winner_is_named(theme):
    fanfare = decoded(f"music/{theme}/fanfare.opus")
    assert fanfare.peak < FANFARE_PEAK
    assert fanfare.between(0, FANFARE_SECONDS).decibels > -18
    assert fanfare.between(FANFARE_SECONDS, fanfare.seconds).decibels < -20


def test_each_surprise_has_a_sting_that_plays_by_its_name_and_is_as_loud_as_the_rest():
    bank = load_bank()
    cards = ("whirlwind", "hungry_pot", "swap", "robin_hood", "second_wind")
    stings = [Heard(bank[f"sting-{card}"][0][0].in_stereo().get_raw()) for card in cards]
    assert [sting.seconds for sting in stings] == pytest.approx([2.5] * 5, abs=0.05)
    levels = [sting.decibels for sting in stings]
    assert max(levels) - min(levels) < 4


def test_the_drum_roll_swells():
    levels = [part.decibels for part in decoded("sounds/drumroll-1.opus").slices(0.35)]
    assert len(levels) == 4
    assert all(softer + 2 < louder for softer, louder in pairwise(levels))


@pytest.mark.sweep
def test_the_grand_final_is_as_loud_as_the_welcome_and_loops_without_a_gap():
    final = decoded("music/classic/grand-final.opus")
    assert 30 <= final.seconds <= 45
    assert final.peak < MUSIC_PEAK
    assert final.decibels == pytest.approx(decoded("music/classic/welcome.opus").decibels, abs=1)
    for edge in (final.between(0, 0.01), final.between(final.seconds - 0.01, final.seconds)):
        assert edge.decibels > -40


def test_a_theme_without_music_has_the_classic():
    assert file_for("high-contrast", "welcome") == "music/classic/welcome.opus"
    assert file_for("christmas", "welcome") == "music/christmas/welcome.opus"


@pytest.mark.parametrize("block", [4800, 4999])  # One ends at the seam, and one crosses it.
def test_music_decoded_in_blocks_is_as_if_decoded_whole_and_loops_without_a_tick(block):
    name = "music/classic/fanfare.opus"
    file, whole = OpusFile(name), decoded(name).samples
    ends = [*range(file.length % 4800 or 4800, 2 * file.length + block, block)]
    blocks = [file.read_looping(start, end - start) for start, end in pairwise([0, *ends])]
    twice = Heard(b"".join(blocks)).samples
    first, second = twice[: len(whole)], twice[len(whole) : 2 * len(whole)]
    for time_round in (first, second):
        assert largest_difference(time_round[: -RATE // 100], whole[: -RATE // 100]) < 33
    assert first[-2:] == second[:2] != whole[-2:]


def test_the_effects_leave_over_half_of_the_15_mb_for_music_and_speech():
    takes = [take for steps in load_bank().values() for takes in steps for take in takes]
    assert sum(len(getattr(take, "samples", ())) * 2 for take in takes) < 6_000_000


def test_a_score_counts_its_bars():
    steps = steps_of("C4 -:4 2*D4:1 | E4:8", 8)
    assert [b.start - a.start for a, b in pairwise(steps)] == [6, 1, 1]
    assert steps_of("-:6 C4 | ~:3 -:5", 8) == [(6, 5, "C4")]
    with pytest.raises(ValueError, match="Bar 2 is not 8 quavers long"):
        steps_of("C4:8 | C4:7", 8)
