import ast
import re
import sys
from collections import Counter
from datetime import date
from pathlib import Path

import pygame
import pytest

from build_scripts import catalogue
from lcr_game.base import formats, language, notices
from lcr_game.cli import main
from lcr_game.engine import Rules
from lcr_game.party.games import currencies
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.people import picture_names
from lcr_game.party.people.picture_names import name_after
from lcr_game.ui.render import lettering
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.render.text import fonts
from lcr_game.ui.screens.routes import To
from lcr_game.ui.table.world.places import TOP_LINE
from lcr_game.ui.tour import tour
from lcr_game.words import speech
from lcr_game.words.lines import groups
from lcr_game.words.speech import bank
from tests import pseudo_language
from tests.sweeps import swept
from tests.tables import FAMILY
from tests.ui.seen import things_in, words_on_screen
from tests.ui.test_announcer import Ear
from tests.ui.test_layout import ALL_ON, faults_in

NAMES = ["Бабушка", "Дедушка", "Наташа", "Ваня", "Оля"]
NEVER_TRANSLATED = re.compile(rf"\b(and|[LCRW]|{'|'.join(language.NAMES.values())})\b")
OTHERS = [code for code in language.NAMES if code != language.ENGLISH]
FIELD = re.compile(r"{[^{}]*}")
RUN_WORDS = "Run `python build_scripts/run.py words`, and translate what it lists."


@pytest.fixture
def pseudo():
    language.use(language.ENGLISH, pseudo_language.catalogue())
    yield
    language.use(language.ENGLISH)


def test_the_pseudo_language_is_two_fifths_longer():
    english = [message.id for message in pseudo_language.messages() if isinstance(message.id, str)]
    longer = sum(len(pseudo_language.pseudo(words)) for words in english)
    assert longer / sum(map(len, english)) >= 1.4


@pytest.mark.parametrize(
    ("rules", "real_dice"), swept([(Rules(), False), (ALL_ON, True)], keep=(1,))
)
def test_nothing_is_missed_or_cut_off_on_any_screen(pseudo, start, rules, real_dice):
    game = start(size=(1280, 720), rules=rules, real_dice=real_dice, stakes=parse_money("1.25"))
    game.host.guests.add_all(NAMES, instead=True)
    faults, exempt = set(), {*notices.names(), formats.long_date(date.today())}
    exempt |= {formats.short_date(date.today()), *currencies.SIGNS}
    exempt |= {line for group in groups(language.ENGLISH) for line in group.say}
    exempt |= {alike for name in NAMES for alike in speech.sound_alikes(name, 20)}
    for screen in tour(game.app):
        sprites = game.app.display.picture.sprites
        lines = things_in(sprites, Role.TEXT)
        faults |= {f"{screen}: {f}" for f in faults_in(lines, game.app.display.stage, 26)}
        is_a_licence = game.screen.title in notices.names()
        for words in {game.screen.title, *(line.about[0] for line in lines)} - exempt:
            if re.search("[A-Za-z]", NEVER_TRANSLATED.sub("", words)) and not is_a_licence:
                faults.add(f"{screen}: “{words}” is not in the catalogue")
    assert not faults, "\n".join(sorted(faults))


def test_no_sentence_in_the_window_s_source_escapes_the_catalogue():
    """The tour can't reach every refusal and question."""
    escaped, marks = [], {"_", "entry", "counted"}
    for file in Path(catalogue.ROOT, "lcr_game/ui").glob("[stwn]*/**/*.py"):
        source = file.read_text("utf-8")
        nodes, exempt, logs = list(ast.walk(ast.parse(source))), set(), "getLogger" in source
        for node in nodes:
            callee = getattr(getattr(node, "func", None), "id", "")
            is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            is_logged = logs and isinstance(node, ast.Expr) and "getLogger" in ast.dump(node)
            if is_docstring or is_logged or callee in marks or callee.endswith("Error"):
                exempt |= set(ast.walk(node))
        escaped += [
            f"{file.name}: {node.value}"
            for node in nodes
            if isinstance(node, ast.Constant) and node not in exempt
            if re.match(r"[A-Z][a-z']+[ !?]", str(node.value))
        ]
    assert not escaped


def test_a_catalogue_is_started_and_keeps_its_translations(tmp_path):
    path = tmp_path / "es.po"
    missing = catalogue.update(path)
    empty = b'msgid "Play"\nmsgstr ""'
    path.write_bytes(path.read_bytes().replace(empty, empty[:-1] + b'Jugar"'))
    assert set(missing) - set(catalogue.update(path)) == {"Play"}
    with language.speaking(language.ENGLISH):
        language.use("es", path.with_suffix(".mo").read_bytes())
        assert language._("Play") == "Jugar"


@pytest.mark.parametrize("code", OTHERS)
def test_the_catalogue_is_complete_and_current(code):
    path = catalogue.FOLDER / f"{code}.po"
    translated = catalogue.read(path)
    messages = [message for message in translated if message.id]
    assert {m.id for m in messages} == {m.id for m in catalogue.template() if m.id}, RUN_WORDS
    assert not [m.id for m in messages if m.fuzzy or not all(catalogue.forms(m.string))]
    assert path.with_suffix(".mo").read_bytes() == catalogue.compiled(translated), RUN_WORDS
    for message in messages:
        forms = map(catalogue.forms, (message.id, message.string))
        for source, words in zip(*forms, strict=True):
            assert set(FIELD.findall(words)) == set(FIELD.findall(source)), source
            assert not set("{}") & set(FIELD.sub("", words)), source
            assert all(fonts.own_advance(letter) is not None for letter in words), words


@pytest.mark.parametrize("code", swept(language.NAMES, keep=(0,)))
def test_every_line_of_the_announcer_can_be_read_as_a_caption(start, code):
    start(size=(320, 180))
    for line in (line for group in groups(code) for line in group.say):
        words = line.format(name="Elizabeth", other="Elizabeth", count=18)
        assert all(fonts.own_advance(letter) is not None for letter in words), words
        assert lettering.fit(words, 72, *TOP_LINE.size).size >= 40, words


@pytest.mark.sweep
@pytest.mark.parametrize("code", OTHERS)
def test_nothing_is_cut_off_in_a_real_language(start, code):
    game = start(size=(960, 540), language=code, rules=ALL_ON, stakes=parse_money("1.25"))
    game.host.guests.add_all(FAMILY[:5], instead=True)
    faults = set()
    for _ in tour(game.app):
        sprites = game.app.display.picture.sprites
        faults |= set(faults_in(things_in(sprites, Role.TEXT), game.app.display.stage, 26))
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.skipif(sys.platform != "linux", reason="Only there does SDL ask the environment.")
@pytest.mark.parametrize(
    ("liked", "play"), [("de_AT", "Spielen"), ("ja:fr:de", "Jouer"), ("ja", "Play")]
)
def test_the_system_s_language_is_the_first_choice(start, monkeypatch, liked, play):
    monkeypatch.setenv("LANGUAGE", liked)
    assert play in start().labels


def test_a_choice_on_the_title_is_remembered_and_a_flag_is_not(start):
    game = start()
    game.press("Play")
    game.key(pygame.K_ESCAPE)
    game.press("gear", "Language", "Español", "main")
    assert "Jugar" in game.labels
    assert game.names == [name_after(guest.picture) for guest in game.host.guests.seated] != []
    game = start(language="de")
    game.app.context.change(volume=3)
    assert "Spielen" in game.labels
    assert "Jugar" in start().labels


def test_the_table_follows_a_change_of_language(start):
    game = start(9)
    assert "9 have chips" in words_on_screen(game)
    game.app.navigation.go(To.TITLE)
    game.press("gear", "Language", "Deutsch", "main", "Weiter")
    assert "9 haben Chips" in words_on_screen(game)


def test_trouble_at_start_up_is_told_in_the_window_s_language(start, tmp_path):
    (tmp_path / "settings.json").write_text("{")
    assert "beschädigt" in " ".join(words_on_screen(start(language="de")))


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        (["--resume"], "no saved game to go on with. The saved settings were damaged"),
        (["--players", "3", "--first", "Zed"], "Nobody called"),
        (["--players", "3", "--heats", "2"], "2 heats need at least 4 players"),
    ],
)
def test_the_command_line_refuses_in_english(tmp_path, capsys, options, refusal):
    (tmp_path / "settings.json").write_text("{")
    assert main(["--language", "fr", "--data-dir", str(tmp_path), *options]) == 2
    assert refusal in capsys.readouterr().err


@pytest.mark.speakers
def test_in_german_lines_are_shown_and_only_names_are_said(start):
    guests = ["Oma", "Qzxv", "Sam 2", "Omar"]
    game = start(guests, size=(320, 180), opening=True, autoplay=True, language="de")
    game.look_away()
    ear, shown = Ear(game), set()
    while game.showing == "Table":
        ear.step()
        if game.showing == "Table" and (words := ear.announcer.words):
            assert game.screen.on_show.line(game.app.context.device).words == words
            shown.add((words, ear.announcer.said.is_call))
    names = set(map(speech.clips_of_name, ["Oma", "Sam", "Omar"]))
    assert any(is_call and "Qzxv" in words for words, is_call in shown)
    *calls, winner = (saying.said.clips for saying in ear.sayings)
    assert set(calls) == names
    assert winner in map(speech.thrilled, names)
    assert sum(is_call for _, is_call in shown) > 3
    assert sum(not is_call for _, is_call in shown) > 5


@pytest.mark.speakers
def test_the_demonstration_leaves_time_to_read(start):
    game = start(size=(320, 180), language="de")
    ear, seconds = Ear(game), Counter()
    game.press(language._("How to play"))
    while game.showing != "Title":
        seconds[ear.announcer.words] += 0.05
        ear.step()
    assert any("Pfeil" in words for words in seconds)
    assert all(shown > len(words) / 13 for words, shown in seconds.items())
    assert not ear.sayings


@pytest.mark.parametrize("code", OTHERS)
def test_every_figure_can_be_called_in_the_language(code):
    assert set(bank.index(code).figures) == {name.lower() for name in picture_names.NAMES}
