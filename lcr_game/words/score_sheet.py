"""An evening's standings for a spreadsheet: a workbook for the window, CSV for the command line."""

import csv
import io
import re
from decimal import Decimal

from lcr_game.base.language import _
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.stakes import StakeKind
from lcr_game.party.scores import ledger, tab
from lcr_game.words import prizes

# Where a cell could begin, whichever separator the spreadsheet splits at.
_BEFORE_A_FORMULA = re.compile(r'(?:^|(?<=[;,|]))(?=[\s"]*[=+\-@＝＋－＠])')


def _rows(evening: Evening) -> list[list[str | int | Decimal]]:
    table, has_stars = ledger.closing_order(evening), ledger.has_stars(evening)
    currency, owed = evening.currency, tab.owed(evening)
    has_prizes = any(standing.prizes for standing in table)
    money = currency.kind == StakeKind.MONEY
    balance = _("Balance ({sign})").format(sign=currency.sign) if money else _("Balance (treats)")
    rows: list[list[str | int | Decimal]] = [
        [_("Name"), _("Wins"), *[balance, _("Pays")] * bool(currency), *[_("Prizes")] * has_prizes]
    ]
    rows[0] += [*[_("Stars")] * has_stars, _("Champion")]
    for standing in table:
        rows.append([standing.guest.name, standing.wins])
        if currency:
            pays = "; ".join(
                _("{amount} to {name}").format(
                    amount=currency.format(payment.amount), name=evening.guests[payment.payee].name
                )
                for payment in owed
                if payment.payer == standing.guest.id
            )
            rows[-1] += [Decimal(standing.net).scaleb(-2) if money else standing.net, pays]
        if has_prizes:
            rows[-1].append(prizes.won(standing.prizes))
        rows[-1] += [*[standing.stars] * has_stars, _("Champion") if standing.is_champion else ""]
    return rows


def as_csv(evening: Evening) -> str:
    """An apostrophe stops a spreadsheet from running a name as a formula."""
    text, (headings, *rows) = io.StringIO(), _rows(evening)
    writer = csv.writer(text)
    writer.writerow(headings)
    for row in rows:
        writer.writerow(_BEFORE_A_FORMULA.sub("'", c) if isinstance(c, str) else c for c in row)
    return text.getvalue()


def as_workbook(evening: Evening) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book, file = Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = str(evening.day), "A2"
    for row in _rows(evening):
        sheet.append(row)
    for letter, column in zip("ABCDEFG", sheet.columns, strict=False):
        sheet.column_dimensions[letter].width = 4 + max(len(str(cell.value)) for cell in column)
        column[0].font = Font(bold=True)
        for cell in column:
            if isinstance(cell.value, str):  # or "=Ann" would be a formula, and "#N/A" an error
                cell.data_type, cell.number_format = "s", "@"
            elif isinstance(cell.value, Decimal):
                has_cents = evening.currency.decimals or cell.value % 1
                cell.number_format = "#,##0.00" if has_cents else "#,##0"
    book.save(file)
    return file.getvalue()
