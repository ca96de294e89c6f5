import pytest

from lcr_game.base import assets, language
from lcr_game.party.games.currencies import SIGNS
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.people import picture_names
from lcr_game.party.people.guests import GuestBook
from lcr_game.words import score_sheet
from tests.party.hosts import enter, started
from tests.pseudo_language import compiled_from

CATALOGUE = """
msgid "Fox"
msgstr "Fuchs"

msgid "Wins"
msgstr "Siege"

msgid "{amount} to {name}"
msgstr "{name} bekommt {amount}"
"""


@pytest.fixture
def german():
    language.use("de", compiled_from(CATALOGUE))
    yield
    language.use(language.ENGLISH)


def test_every_picture_has_a_name_to_translate():
    pictures = {file.stem.capitalize() for file in assets.matching("avatars/*.svg")}
    assert pictures == set(picture_names.NAMES)


@pytest.mark.parametrize("sign", [*SIGNS, "R$", "¤", "元"])
def test_english_money_has_no_separators_and_letters_go_last(sign):
    shown = Stakes(StakeKind.MONEY, sign=sign).format(-1234505)
    assert shown == (f"−12345.05 {sign}" if sign.isalpha() else f"−{sign}12345.05")


def test_english_treats():
    shown = [Stakes(StakeKind.TREATS).format(n, signed=True) for n in (-1, 0, 1, 1200)]
    assert shown == ["−1 treat", "0 treats", "+1 treat", "+1200 treats"]


def test_ready_made_players_are_named_in_the_language(german):
    book = GuestBook(pictures=["fox"])
    book.add_ready_made(2)
    assert [guest.name for guest in book.seated] == ["Fuchs", "Fuchs 2"]


def test_the_csv_is_written_in_the_language(german):
    host = started(stakes=Stakes(StakeKind.MONEY, 50, "€"))
    enter(host, "CCC CCC")
    headings, _, _, ann = score_sheet.as_csv(host.evening).splitlines()
    assert headings == "Name,Siege,Balance (€),Pays,Stars,Champion"
    assert ann == 'Ann,0,-1.50,"Cy bekommt 1,50\xa0€",0,'
