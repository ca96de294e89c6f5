import ast
import re
from pathlib import Path

import pytest

from build_scripts import catalogue
from lcr_game.base import language
from lcr_game.engine import Rules
from lcr_game.party.amounts import parse_money
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.tour import tour
from tests import pseudo_language
from tests.ui.seen import things_in
from tests.ui.test_layout import ALL_ON, faults_in

NAMES = ["Бабушка", "Дедушка", "Наташа", "Ваня", "Оля"]
FROM_BABEL_OR_A_DIE = re.compile(r"\b(and|[LCRW])\b")


@pytest.fixture
def pseudo():
    language.use(language.ENGLISH, pseudo_language.catalogue())
    yield
    language.use(language.ENGLISH)


def test_the_pseudo_language_is_two_fifths_longer():
    english = [message.id for message in catalogue.template() if isinstance(message.id, str)]
    longer = sum(len(pseudo_language.pseudo(words)) for words in english)
    assert longer / sum(map(len, english)) >= 1.4


@pytest.mark.parametrize(("rules", "real_dice"), [(Rules(), False), (ALL_ON, True)])
def test_nothing_is_missed_or_cut_off_on_any_screen(pseudo, start, frames, rules, real_dice):
    game = start(size=(1280, 720), rules=rules, real_dice=real_dice, stakes=parse_money("1.25"))
    game.host.guests.add_all(NAMES, instead=True)
    faults = set()
    for screen in tour(game.app):
        for sprites in frames.values():
            lines = things_in(sprites, Role.TEXT)
            faults |= set(faults_in(lines, game.app.display.stage, smallest=26))
            for words in [game.screen.title, *(line.about[0] for line in lines)]:
                if re.search("[A-Za-z]", FROM_BABEL_OR_A_DIE.sub("", words)):
                    faults.add(f"{screen}: “{words}” is not in the catalogue")
    assert not faults, "\n".join(sorted(faults))


def test_no_sentence_in_the_window_s_source_escapes_the_catalogue():
    """The tour can't reach every refusal and question."""
    escaped = []
    for file in Path(catalogue.ROOT, "lcr_game/ui").glob("[stwn]*/**/*.py"):
        tree = ast.parse(file.read_text("utf-8"))
        exempt = set()
        for node in ast.walk(tree):
            callee = getattr(getattr(node, "func", None), "id", "")
            is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            is_logged = isinstance(node, ast.Expr) and "getLogger" in ast.dump(node)
            if is_docstring or is_logged or re.fullmatch(r"_|entry|counted|\w+Error", callee):
                exempt |= set(ast.walk(node))
        escaped += [
            f"{file.name}: {node.value}"
            for node in ast.walk(tree)
            if isinstance(node, ast.Constant) and node not in exempt
            if re.match(r"[A-Z][a-z']+[ !?]", str(node.value))
        ]
    assert not escaped


def test_a_catalogue_is_started_and_keeps_its_translations(tmp_path):
    path = tmp_path / "es.po"
    missing = catalogue.update(path)
    empty = b'msgid "Play"\nmsgstr ""'
    path.write_bytes(path.read_bytes().replace(empty, empty[:-1] + b'Jugar"'))
    assert catalogue.update(path) == missing - 1 > 200
    language.use("es", path.read_bytes())
    try:
        assert language._("Play") == "Jugar"
    finally:
        language.use(language.ENGLISH)
