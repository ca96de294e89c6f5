import json
import locale
from pathlib import Path

import pytest

from lcr_game.base import language
from lcr_game.base.mistake import Mistake
from lcr_game.guest_lists import read_file, read_text
from tests.cli.commands import run
from tests.pseudo_language import compiled_from

ROSTERS = Path(__file__).parent / "rosters"
EXPECTED = {
    f"{folder}/{file}": names
    for folder in (".", "hard", "more", "silent")
    for file, names in json.loads((ROSTERS / folder / "expected.json").read_bytes()).items()
}
THREE = ["Zoë", "Uncle Ray", "Mia"]


def saved(folder, data, name="guests.txt"):
    (folder / name).write_bytes(data)
    return folder / name


def in_file(path):
    return read_file(path)[0].names


def in_text(text):
    return read_text(text)[0].names


@pytest.mark.parametrize("file", EXPECTED)
def test_saved_lists(file):
    status, out, err = run("play", "--roster", ROSTERS / file, "--rolls", "", "--json")
    expected = EXPECTED[file]
    if isinstance(expected, list):
        assert json.loads(out)["players"] == expected
        assert not (err and file.startswith("silent"))
    else:
        seated = json.loads(out)["players"] if status == 0 else []
        wrong, missing = {*seated} - {*expected["unsure"]}, {*expected["unsure"]} - {*seated}
        assert all(name in err for name in wrong)
        # A garbled name can be quoted only as it was read.
        assert sum(name not in err for name in missing) == err.count("odd characters")
        assert (status == 0) == bool(expected["unsure"])


@pytest.mark.parametrize(
    "file", ["plain.txt", "one-line.txt", "excel-utf8.csv", "hard/markdown-table-short-rule.md"]
)
def test_a_plain_list_or_table_prints_nothing(file):
    assert run("play", "--roster", ROSTERS / file)[::2] == (0, "")


def test_what_is_left_out_or_unsure_is_quoted_without_a_terminal_s_escapes(tmp_path):
    text = "Guests:\x1b[2J\nAnn \x1b]0;Hi\x07 Bo\nCy\nDi\x9b - no\nQuill, \u202eEd"
    assert run("play", "--roster", saved(tmp_path, text.encode()))[2].splitlines() == [
        "lcr-game: Left out “Guests:” (looks like a title or a heading).",
        "lcr-game: Seated “Ann ]0;Hi Bo” as “Ann ]0”, “Hi Bo” (are these all players?).",
        "lcr-game: Left out “Di - no” (said no).",
        "lcr-game: Seated “Quill, Ed” as “Ed Quill” (one name or two?).",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Zoë\rUncle Ray\rMia",
        "• Zoë\n• Uncle\xa0Ray\n• Mia",
        "Who we asked\n- Zoë\n- Uncle Ray\n- [x] Mia",
        "1) Zoë\n2) Uncle Ray\n10 - Mia",
        "1.\tZoë\n2.\tUncle Ray\n3.\tMia",
        "Name\nZoë\n\n\nUncle Ray\nMia",
        "Christmas party 2026\nZoë\nUncle Ray\nMia",
        "Adults:\nZoë\nUncle Ray\nKids:\nMia",
        "Guests: Zoë, Uncle Ray, and Mia.",
        "Zoë; Uncle Ray; Mia;",
        "Zoë\tUncle Ray\tMia",
        "Zoë,\nUncle Ray,\nMia",
        '"Zoë"\n"Uncle Ray"\n"Mia"',
        "Zoë\t34\tyes\nUncle Ray\t60\tno\nMia\t4\tyes",
        "Zoë,z@example.com\nUncle Ray,r@example.com\nMia,m@example.com",
        "Guests,,\nTeam,Guest name,Age\nA,Zoë,3\nB,Uncle Ray,4\nA,Mia,5\n,Total,12",
        "sep=;\nNr;Name\n1;Zoë\n2;Uncle Ray\n3;Mia",
        "| Name | Dish |\n|---|---|\n| Zoë | pie |\n| Uncle Ray | ham |\n| Mia | peas |",
        "```csv\nName,Dish\nZoë,pie\nUncle Ray,ham\nMia,peas\n```",
        'To: Zoë <z@example.com>, "Ray, Uncle" <r@example.com>,\n mia@example.com',
        'Zoë\xa0<z@example.com>; "Uncle Ray"\xa0<r@example.com>; Mia <m@example.com>',
        "Zoë <z@example.com>; Ray, Uncle <r@example.com>; Mia <m@example.com>",
    ],
)
def test_ways_of_writing_a_list(text):
    assert in_text(text) == THREE


def test_odd_names_are_kept():
    odd = ["Mary-Jane", "O'Neil", "J. R.", "Mom and Dad", "=1+1", "Count Dracula", "R2D2", "Sam 2"]
    assert in_text("\n".join(odd)) == in_text("Name,Age\n" + ",1\n".join(odd)) == odd


@pytest.mark.parametrize(
    ("encoding", "guests"),
    [
        *(
            (encoding, THREE)
            for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32")
        ),
        ("cp1252", ["Zoë", "Renée", "Søren", "O’Neil", "Åsa"]),
        ("cp1252", ["Begoña", "Iñaki", "José"]),
        ("gbk", ["张伟", "王芳", "李娜", "刘洋"]),
        ("big5", ["張偉", "陳靜", "爺爺", "楊麗"]),
        ("cp949", ["김민수", "이서연", "할머니"]),
        ("cp1255", ["סבתא", "דוד", "שרה"]),
        ("cp1256", ["محمد", "فاطمة", "ليلى"]),
        ("cp1251", ["Бабушка", "Дедушка", "Наташа", "Владимир"]),
        ("cp1253", ["Γιαγιά", "Παππούς", "Ελένη", "Νίκος"]),
        ("cp932", ["佐藤", "鈴木", "高橋", "田中"]),
        pytest.param(
            "cp932",
            ["さくら", "たろう", "おばあちゃん", "田中"],
            marks=pytest.mark.xfail(reason="chardet rules out a short list of mostly hiragana"),
        ),
    ],
)
def test_encodings(encoding, guests, tmp_path):
    assert in_file(saved(tmp_path, "\r\n".join(guests).encode(encoding))) == guests


def test_the_latin_code_page_is_the_systems(tmp_path, monkeypatch):
    monkeypatch.setattr(locale, "getencoding", lambda: "cp1250")
    guests = ["Łukasz", "Małgorzata", "Paweł"]
    assert in_file(saved(tmp_path, "\n".join(guests).encode("cp1250"))) == guests


@pytest.mark.parametrize("text", ["Zoë\nUncle Ray\nMia\x1a", "\x1b[1mZoë\x1b[0m\nUncle Ray\nMia"])
def test_an_end_mark_or_colours_are_still_text(text, tmp_path):
    assert in_file(saved(tmp_path, text.encode())) == THREE


def test_a_refusal_and_its_reason_are_translated():
    catalogue = """
        msgid "Can't read names from that text: {reason}"
        msgstr "Keine Namen gelesen: {reason}"

        msgid "there are no names in it."
        msgstr "Der Text ist leer."
    """
    language.use("de", compiled_from(catalogue))
    try:
        with pytest.raises(Mistake, match="Keine Namen gelesen: Der Text ist leer"):
            read_text("")
    finally:
        language.use(language.ENGLISH)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "no names"),
        pytest.param(b"\0" * 100, "not text", id="zeros"),
        (b"Name,Dish\n", "no names"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n", "picture"),
        (bytes(range(256)), "not text"),
        (b"PK\x03\x04 cut short", "damaged workbook"),
        (b"BEGIN:VCARD\nFN:Ann", "damaged vCard"),
        (b'{"names": ["Ann"]}', "not a list"),
        pytest.param(b"\n".join(b"Guest %d" % n for n in range(1001)), "1,000 names", id="many"),
        pytest.param(b"Ann," * 1_000_000, "1,000 names", id="long line"),
        pytest.param(b"x" * (5 * 1024 * 1024 + 1), "5 MB", id="big"),
    ],
)
def test_refusals_name_the_cause(data, reason, tmp_path):
    with pytest.raises(Mistake, match=reason):
        read_file(saved(tmp_path, data))


def test_a_thousand_names_are_allowed():
    assert len(in_text("\n".join(f"Guest {n}" for n in range(1000)))) == 1000


def test_missing_files_and_folders(tmp_path):
    for path, reason in ((tmp_path / "gone.txt", "Can't open"), (tmp_path, "not a file")):
        with pytest.raises(Mistake, match=reason):
            read_file(path)


def test_a_heading_is_shown_without_its_mark():
    assert read_text("# Sunday lunch\nAnn\nBo")[0].lines[0].text == "Sunday lunch"
