"""What a currency's sign stands for: its decimals, and the stakes that suit it."""

from lcr_game.base import region

SIGNS = ("$", "€", "£", "¥", "₹", "kr", "zł", "Fr", "₩", "Rp")

# What a sign means away from the regions that use it. Those worth about a dollar need no entry.
_CODES = {
    sign: code
    for code, signs in {
        "JPY": "¥ 円",
        "CNY": "元",
        "KRW": "₩ 원",
        "VND": "₫",
        "PYG": "₲ Gs",
        "HUF": "Ft",
        "IDR": "Rp",
        "INR": "₹ Rs",
        "SEK": "kr",
        "CZK": "Kč",
        "ZAR": "R",
        "RUB": "₽ руб",
        "UAH": "₴ грн",
        "RSD": "din дин",
        "KES": "KSh",
        "TRY": "₺ TL",
        "BDT": "৳ Tk",
        "PHP": "₱",
        "THB": "฿",
        "NGN": "₦",
        "KZT": "₸",
        "CRC": "₡",
    }.items()
    for sign in signs.split()
}
# Roughly how many make a dollar.
_SCALES = {
    code: scale
    for scale, codes in {
        10: "BOB BWP CNY CZK DKK EGP GHS GTQ HKD HNL MAD MDL MOP MUR MXN NAD NIO NOK SEK THB TRY "
        "TTD TWD UAH UYU ZAR ZMW",
        100: "AFN ALL AMD BDT CUP CVE DJF DOP DZD ETB GYD HTG HUF INR ISK JMD JPY KES KGS KMF KZT "
        "LKR MKD MZN NPR PHP PKR RSD RUB VUV XPF YER",
        1000: "AOA ARS BIF CDF CLP COP CRC IQD KHR KRW MGA MMK MNT MWK NGN RWF SOS TZS UGX XAF XOF",
        10_000: "GNF IDR LAK PYG UZS VND",
        100_000: "IRR LBP",
    }.items()
    for code in codes.split()
}


def _code(sign: str) -> str:
    """At home, a sign is the local currency's: "$" is a peso in Chile, and "¥" a yuan in China."""
    here = region.current()
    return here.currency if here and sign == here.sign else _CODES.get(sign, sign)


def decimals(sign: str) -> int:
    """A dinar's third is dropped, as money is kept in hundredths."""
    from babel.numbers import get_currency_precision

    return min(2, get_currency_precision(_code(sign)))


def usual_values(sign: str) -> tuple[int, ...]:
    """Of a chip, in hundredths."""
    if scale := _SCALES.get(_code(sign), 0 if decimals(sign) else 100):
        return tuple(scale * step for step in (10, 20, 50, 100, 200, 500))
    return (5, 10, 25 if sign == "$" else 20, 50, 100, 500)


def first_value(sign: str) -> int:
    return usual_values(sign)[2]


def local_sign() -> str:
    here = region.current()
    return (here and here.sign) or SIGNS[0]
