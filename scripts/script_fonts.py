"""Cuts the fonts for Arabic and Chinese down to what a kit can need. scripts/script-fonts runs it.

Usage: python3 scripts/script_fonts.py ALMARAI_PACKAGE NOTO_SANS_ARABIC_PACKAGE NOTO_SANS_SC_PACKAGE
"""

import re
import shutil
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

KIT = Path("crates/kit")
PUNCTUATION = "".join(c for c in map(chr, range(0x20, 0x7F)) if not c.isalnum()) + "\xa0«»·–—‘’“”…"
PAGE = Path("crates/web/assets")
ARABIC = "".join(map(chr, [*range(0x600, 0x700), *range(0x750, 0x780)]))
# Roman numerals, arrows, numbers in rings, shapes and other signs, and the zero of Chinese dates.
SIGNS = "".join(map(chr, [*range(0x2160, 0x2200), *range(0x2460, 0x2500), *range(0x25A0, 0x27C0)])) + "〇"


def gb2312() -> str:
    """The 6,763 characters of everyday Simplified Chinese, and the standard's marks."""
    rows = (0xA1, 0xA2, 0xA3, *range(0xB0, 0xF8))
    codes = (bytes((row, cell)) for row in rows for cell in range(0xA1, 0xFF))
    return "".join(code.decode("gb2312", "ignore") for code in codes)


def standard_characters() -> str:
    """The rest of the 8,105 standard characters, many of which are common in children's names."""
    lines = Path("scripts/chinese-characters.txt").read_text("utf-8").splitlines()
    return "".join(line for line in lines if not line.startswith("#"))


def cut(package: str, family: str, weight: str, text: str, path: Path) -> None:
    """Keeps the glyphs for `text`, and every form that shaping can make of them."""
    folder = {"Regular": "400Regular", "Bold": "700Bold"}[weight]
    font = TTFont(Path(package, folder, f"{family}_{folder}.ttf"), recalcTimestamp=False)
    features = ["calt", "ccmp", "fina", "init", "isol", "kern", "liga", "mark", "medi", "mkmk", "rlig"]
    options = subset.Options(hinting=False, layout_features=features, notdef_outline=True)
    options.name_IDs = ["*"]
    options.drop_tables += ["vhea", "vmtx", "BASE", "STAT"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=text)
    subsetter.subset(font)
    font.save(path)
    shutil.copyfile(Path(package, "LICENSE_FONT"), KIT / "assets/fonts" / f"{family}-OFL.txt")


def main(almarai: str, noto_arabic: str, noto_chinese: str) -> None:
    """A title is bold, so only that weight needs more than the translations have."""
    chinese = "".join(c for c in (KIT / "locales/zh.ftl").read_text("utf-8") if not c.isascii()) + "、"
    for package, family, weight, text in [
        (almarai, "Almarai", "Regular", ARABIC),
        (almarai, "Almarai", "Bold", ARABIC),
        (noto_arabic, "NotoSansArabic", "Bold", ARABIC),
        (noto_chinese, "NotoSansSC", "Regular", chinese),
        (noto_chinese, "NotoSansSC", "Bold", chinese + gb2312() + standard_characters() + SIGNS),
    ]:
        cut(package, family, weight, PUNCTUATION + text, KIT / "script-fonts" / f"{family}-{weight}.ttf")

    # The page offers each language under its own name, also on a device with no font for it.
    locales = "".join(path.read_text("utf-8") for path in sorted(KIT.glob("locales/*.ftl")))
    names = "".join(c for c in "".join(re.findall(r"(?m)^language-name = (.*)", locales)) if c >= "\u0600")
    for package, family in [(almarai, "Almarai"), (noto_chinese, "NotoSansSC")]:
        cut(package, family, "Regular", names, PAGE / f"names-{family}.ttf")


if __name__ == "__main__":
    main(*sys.argv[1:])
