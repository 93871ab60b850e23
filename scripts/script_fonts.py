"""Cuts the fonts for Arabic and Chinese down to what a kit can need. scripts/script-fonts runs it.

Usage: python3 scripts/script_fonts.py ALMARAI_PACKAGE NOTO_SANS_SC_PACKAGE
"""

import shutil
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

KIT = Path("crates/kit")
PUNCTUATION = "".join(c for c in map(chr, range(0x20, 0x7F)) if not c.isalnum()) + "\xa0«»·–—‘’“”…"
ARABIC = "".join(map(chr, range(0x600, 0x700)))


def gb2312() -> str:
    """The 6,763 characters of everyday Simplified Chinese, and the standard's marks."""
    rows = (0xA1, 0xA3, *range(0xB0, 0xF8))
    codes = (bytes((row, cell)) for row in rows for cell in range(0xA1, 0xFF))
    return "".join(code.decode("gb2312", "ignore") for code in codes)


def cut(package: str, family: str, weight: str, text: str) -> None:
    """Keeps the glyphs for `text`, and every form that shaping can make of them."""
    folder = {"Regular": "400Regular", "Bold": "700Bold"}[weight]
    font = TTFont(Path(package, folder, f"{family}_{folder}.ttf"), recalcTimestamp=False)
    features = ["calt", "ccmp", "fina", "init", "isol", "kern", "liga", "mark", "medi", "mkmk", "rlig"]
    options = subset.Options(hinting=False, layout_features=features, notdef_outline=True)
    options.name_IDs = ["*"]
    options.drop_tables += ["vhea", "vmtx", "BASE", "STAT"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=PUNCTUATION + text)
    subsetter.subset(font)
    font.save(KIT / "script-fonts" / f"{family}-{weight}.ttf")
    shutil.copyfile(Path(package, "LICENSE_FONT"), KIT / "assets/fonts" / f"{family}-OFL.txt")


def main(almarai: str, noto: str) -> None:
    """A title is bold, so only that weight needs more Chinese than the translation has."""
    chinese = "".join(c for c in (KIT / "locales/zh.ftl").read_text("utf-8") if not c.isascii()) + "、"
    cut(almarai, "Almarai", "Regular", ARABIC)
    cut(almarai, "Almarai", "Bold", ARABIC)
    cut(noto, "NotoSansSC", "Regular", chinese)
    cut(noto, "NotoSansSC", "Bold", chinese + gb2312())


if __name__ == "__main__":
    main(*sys.argv[1:])
