"""Workbooks, Word documents and vCards."""

import zipfile

import openpyxl
import pytest
from openpyxl.styles import Font

from lcr_game.base.mistake import Mistake
from lcr_game.guest_lists import read_file, read_text
from lcr_game.guest_lists.reading import Reason

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def read_book(book, folder):
    book.save(folder / "guests.xlsx")
    return read_file(folder / "guests.xlsx")


def archive(folder, member, content):
    with zipfile.ZipFile(folder / "guests", "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(member, content)
    return folder / "guests"


def read_document(folder, body):
    content = f'<document xmlns="{WORD}"><body>{body}</body></document>'
    return read_file(archive(folder, "word/document.xml", content))[0]


def left_out(reading):
    return {line.text: line.left_out for line in reading.lines if line.left_out}


def test_other_sheets_are_said_and_can_be_picked(tmp_path):
    guests = [["Party"], [], [None, "Name"], [None, "Ann"], [None, "Bo"]]
    first, other = read_book(workbook(Then=[["Cy"], ["Di"]], Now=guests), tmp_path)
    assert (first.names, first.doubts) == (["Ann", "Bo"], ["The sheet “Then” was not read."])
    assert (other.names, other.title) == (["Cy", "Di"], "Sheet “Then”")


@pytest.mark.parametrize("beside", [[], [3]])
def test_hidden_and_crossed_out_rows_are_left_out(beside, tmp_path):
    book = workbook(Guests=[[name, *beside] for name in ("Ann", "Bo", "Cy", "Di")])
    book["Guests"].row_dimensions[2].hidden = True
    book["Guests"]["A3"].font = Font(strike=True)
    reading = read_book(book, tmp_path)[0]
    assert reading.names == ["Ann", "Di"]
    assert left_out(reading) == {"Bo": Reason.HIDDEN, "Cy": Reason.CROSSED_OUT}


def test_a_sheet_s_empty_rows_set_a_title_apart(tmp_path):
    rows = [["Fiesta Grande"], [], ["Ann"], ["Bo"], ["Cy"]]
    assert left_out(read_book(workbook(Guests=rows), tmp_path)[0]) == {
        "Fiesta Grande": Reason.APART
    }


def test_a_document_s_line_breaks_and_crossings_out(tmp_path):
    body = "<p><r><t>An</t></r><r><t>n</t><br/><t>Bo</t></r></p>"
    reading = read_document(tmp_path, body + "<p><r><rPr><strike/></rPr><t>Cy</t></r></p>")
    assert (reading.names, left_out(reading)) == (["Ann", "Bo"], {"Cy": Reason.CROSSED_OUT})


def test_a_document_s_table(tmp_path):
    rows = [("Name", "RSVP"), ("Ann", "Yes"), ("Bo", "No")]
    cells = ("".join(f"<tc><p><r><t>{cell}</t></r></p></tc>" for cell in row) for row in rows)
    table = "<tbl>" + "".join(f"<tr>{row}</tr>" for row in cells) + "</tbl>"
    assert read_document(tmp_path, table).names == ["Ann"]


def test_vcards_of_each_age():
    cards = [
        "VERSION:2.1\nFN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Zo=C3=\n=AB\nTEL;CELL:555",
        "VERSION:3.0\nN:Quill;Nora;;;",
        "VERSION:4.0\nFN:Omar Reyes\\,\n  Jr.",
        "VERSION:3.0\nTEL:555 0100",
        "VERSION:3.0\nN:;;;;\nFN:Pizza Place\nORG:Pizza Place;",
        "VERSION:3.0\nFN:Pia\nORG:Acme\nNOTE:two\nlines\nX-ODD",
    ]
    reading = read_text("".join(f"BEGIN:VCARD\n{card}\nEND:VCARD \r" for card in cards))[0]
    assert reading.names == ["Zoë", "Nora Quill", "Omar Reyes, Jr.", "Pia"]
    assert left_out(reading) == dict.fromkeys(["555 0100", "Pizza Place"], Reason.NOT_A_NAME)


@pytest.mark.parametrize(
    ("member", "content", "reason"),
    [
        ("content.xml", "", "OpenDocument"),
        ("Index/Document.iwa", "", "not a Word or Excel file"),
        ("word/document.xml", "<", "damaged"),
        pytest.param("xl/media/padding", " " * 6_000_000, "unpacked", id="big"),
    ],
)
def test_archives_that_are_refused(member, content, reason, tmp_path):
    with pytest.raises(Mistake, match=reason):
        read_file(archive(tmp_path, member, content))
