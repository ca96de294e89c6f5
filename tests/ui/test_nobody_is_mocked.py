"""No guest is called by a figure, or offered one as a name, unless the host chose it."""

import pytest

from lcr_game.party.people.guests import Guest
from lcr_game.party.people.picture_names import NAMES as FIGURES
from lcr_game.party.people.picture_names import name_after
from lcr_game.party.settings import Talk
from lcr_game.words import lines, speech
from lcr_game.words.speech import bank
from tests.sweeps import swept
from tests.ui.test_announcer import Ear

LANGUAGES = ["en", "es", "fr", "de"]
PICTURES = [figure.lower() for figure in FIGURES]
UNSAID = ["Xolqiwe", "Mr. Qzxv", "王芳"]
CALLS = {"turn", "nudge", "win", "podium", "placed"}


def figure_clips():
    translated = (clip for code in LANGUAGES for clip in bank.index(code).figures.values())
    return {*(bank.index("en").names[figure] for figure in FIGURES), *translated}


def called(*guests):
    return list(speech.names_for(guests).values())


@pytest.mark.parametrize("language", LANGUAGES)
def test_only_a_figures_namesake_or_the_hosts_choice_goes_by_it(start, language):
    start(size=(320, 180), language=language)
    for picture in PICTURES:
        assert called(Guest("x", "Xolqiwe", picture)) == [()]
        (figure,) = called(Guest("x", "Xolqiwe", picture, said_as=picture.capitalize()))
        assert len(figure) == 1
        assert figure[0] in figure_clips()
        name = name_after(picture)
        assert called(Guest("x", name, picture, ready_made=True)) == [figure]
        assert called(Guest("x", name, "owl", ready_made=True)) == [figure]
        assert called(Guest("x", f"{name} 2", picture, ready_made=True))[0][:1] == figure
        namesakes = called(Guest("a", "Sara", picture), Guest("b", "Sarah", "owl"))
        assert namesakes[0][:1] == speech.clips_of_name("Sara")
        assert not figure_clips() & {*namesakes[0], *namesakes[1]}


def test_a_sound_alike_chosen_before_figures_were_withheld_is_kept():
    assert called(Guest("x", "Hong", "owl", said_as="Dog")) == [speech.clips_of_name("Dog")]


@pytest.mark.speakers
@pytest.mark.parametrize("talk", swept([Talk.LIVELY, Talk.NAMES]))
def test_a_game_of_unsaid_names_is_still_called(start, talk):
    game = start(UNSAID, size=(320, 180), opening=True, autoplay=True, talk=talk, seed=4)
    game.look_away()
    ear = Ear(game)
    ear.until(lambda: game.showing != "Table")
    sayings = [saying.said for saying in ear.sayings]
    assert not figure_clips() & {clip for said in sayings for clip in said.clips}
    calls = [said for said in sayings if said.is_call]
    assert len(calls) >= 0.8 * game.state.turns
    assert all(any(name in said.words for name in UNSAID) for said in calls)
    assert game.host.guests[game.state.winner].name in calls[-1].words


@pytest.mark.speakers
@pytest.mark.parametrize("language", swept(LANGUAGES, keep=(0,)))
def test_every_call_names_the_guest_on_screen_and_says_no_name(start, language):
    game = start(UNSAID, size=(320, 180), language=language)
    announcer, guest = Ear(game).announcer, game.id_of("Xolqiwe")
    calls = [group for group in lines.groups(language) if group.when & CALLS and group.always]
    of_lines = {part for parts in bank.index(language).lines.values() for part in parts}
    calls += [g for g in lines.groups(language) if g.when == {"win", "outright"}] * 5
    for group in calls:
        announcer.cut()
        announcer.new_game()
        fields = {"name": guest, "other": game.id_of("王芳"), "count": 2}
        announcer.offer(dict.fromkeys(group.when, fields))
        assert "Xolqiwe" in announcer.words, group
        assert bool(announcer.said.clips) == (language != "de"), group
        assert set(announcer.said.clips) <= of_lines, group


@pytest.mark.speakers
def test_news_is_said_in_a_line_that_needs_no_name(start):
    game = start(UNSAID, size=(320, 180))
    announcer, guest = Ear(game).announcer, game.id_of("Xolqiwe")
    for news in ["took_pot", "comeback", "snatched"] * 3:
        announcer.cut()
        announcer.new_game()
        announcer.offer({"roll": {"name": guest}, news: {"other": guest}})
        assert announcer.said.clips, announcer.words


@pytest.mark.parametrize(
    ("line", "is_said"),
    [
        ("{name}, you're up!", True),
        ("No hurry, {name}. We'll wait.", True),
        ("{name} wins!", False),
        ("The winner is {name}!", False),
        ("What a comeback! {name} wins!", False),
    ],
)
def test_a_name_is_dropped_only_where_a_sentence_is_left(line, is_said):
    assert bool(speech.clips_of_line(line, {"name": ()})) == is_said


@pytest.mark.sweep
def test_only_names_and_family_titles_are_offered():
    index = bank.index("en")
    words = "Unknown Infant Baby Player Guest Boss Coach King Princess Seven Dick Gay Lucky Team"
    unwanted = [*FIGURES, *words.split(), *index.prefixes, *index.letters, "7", "Twelve"]
    offered = {
        name
        for typed in [*unwanted, *UNSAID, "Hong", "Lyon", "Katt"]
        for name in speech.sound_alikes(typed, 120)
    }
    assert len(offered) > 2500
    assert offered <= {*index.names, *index.titles} - {*unwanted, *index.ordinary}
    english_figures = {index.names[figure] for figure in FIGURES}
    assert not english_figures & {speech.clips_of_name(name)[0] for name in offered}
    assert speech.sound_alikes("Grandmaw", 1) == ["Grandma"]
