import pytest

from lcr_game.base.mistake import Mistake
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.people.guests import GuestBook
from lcr_game.saving.store import Store
from tests.party.hosts import hosting


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "needs"),
        (" \u200b\0", "needs"),
        ("\u3164", "needs"),
        ("x" * 31, "long"),
        ("ZOE\u0308", "already"),
    ],
)
def test_bad_names(name, reason):
    book = GuestBook()
    book.add("Zoë")
    with pytest.raises(Mistake, match=reason):
        book.add(name)
    assert len(book.seats) == 1


def test_names_are_tidied():
    assert GuestBook().add("  Uncle \t Ray\0\u202e ").name == "Uncle Ray"


def test_picture_and_ring_are_unique_at_a_full_table():
    book = GuestBook(pictures=[f"p{n}" for n in range(24)])
    book.add_ready_made(100)
    assert (
        len({(g.picture, g.ring) for g in book.seated}) == len({g.name for g in book.seated}) == 100
    )
    with pytest.raises(Mistake, match="100 seats"):
        book.add("One more")


def test_a_shared_picture_gets_another_ring():
    book = GuestBook(pictures=["fox", "owl"])
    ann, bo = book.add("Ann"), book.add("Bo")
    book.set_picture(bo.id, ann.picture)
    assert book[bo.id].ring != ann.ring


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("0.25", "$0.25"),
        ("0,25", "$0.25"),
        ("$1", "$1.00"),
        (".5", "$0.50"),
        (" 1,5 € ", "€1.50"),
        ("2 kr", "2.00 kr"),
        ("50p", "£0.50"),
        ("25¢", "$0.25"),
        ("0.29", "$0.29"),
        *(
            (text, "$0.25")
            for text in ("25C", "25 ct", "25 cts.", "25 Cents", "a quarter", "25 centimes")
        ),
        *((text, "$1.00") for text in ("1 dollar", "1,-", "1.–", "one buck", "1$", "$1 USD")),
        ("50P", "£0.50"),
        ("2 quid", "£2.00"),
        ("10 kr.", "10.00 kr"),
        ("kr. 10,-", "10.00 kr"),
        ("10:-", "$10.00"),
        ("50 øre", "0.50 kr"),
        ("5 Ft", "5.00 Ft"),
        ("R5", "5.00 R"),
        ("R$ 5", "R$5.00"),
        ("K5", "5.00 K"),
        ("2 chf", "2.00 CHF"),
        ("100円", "100.00 円"),
    ],
)
def test_amounts(text, shown):
    stakes = parse_money(text)
    assert stakes.format(stakes.worth(1)) == shown


@pytest.mark.parametrize(
    "text",
    [
        "",
        "lots",
        "0",
        "-1",
        "1,000",
        "0.255",
        "1.2.3",
        "1e9",
        "nan",
        "1000001",
        "=1",
        "0.5c",
        "1-2",
        "5-",
    ],
)
def test_bad_amounts(text):
    with pytest.raises(Mistake):
        parse_money(text)


@pytest.mark.parametrize(
    ("text", "word"), [("1k", "k"), ("1O", "O"), ("1l", "l"), ("3 eggs", "eggs")]
)
def test_what_is_no_currency_is_refused_by_name(text, word):
    with pytest.raises(Mistake, match=f"“{word}” is not a currency"):
        parse_money(text)


def test_giving_a_ready_made_seat_a_remembered_name_brings_that_person_back():
    party = hosting(Store(None), pictures=["fox", "owl"]).party
    book = party.guests
    ann = book.add("Ann")
    book.remove(ann.id)
    book.add_ready_made(3)
    book.rename(book.seats[1], "Ann")
    party.recognition.guess()
    assert (len(book.seats), book.seats[1]) == (3, ann.id)
