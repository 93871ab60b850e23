"""Takes the slash out of the zero of Atkinson Hyperlegible Next, which has no plain one.

Usage: python3 scripts/plain_zero.py crates/kit/assets/fonts/AtkinsonHyperlegibleNext-*.ttf
It needs fontTools, changes the files in place, and does nothing to one that is already changed.
"""

import sys

from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

SLASHED_CONTOURS = 3


def remove_slash(path: str) -> None:
    """Keeps the zero's outer contour, and fits a smaller copy where its two holes were."""
    font = TTFont(path, recalcTimestamp=False)
    glyphs = font["glyf"]
    zero = glyphs["zero"]
    if zero.numberOfContours != SLASHED_CONTOURS:
        return
    end = zero.endPtsOfContours[0] + 1
    xs, ys = zip(*zero.coordinates[end:], strict=True)
    across = (max(xs) - min(xs)) / (zero.xMax - zero.xMin)
    down = (max(ys) - min(ys)) / (zero.yMax - zero.yMin)

    zero.numberOfContours, zero.endPtsOfContours = 1, [end - 1]
    pen = TTGlyphPen(None)
    zero.draw(pen, glyphs)
    # Mirrored, the copy runs the other way round, and so is a hole.
    hole = (-across, 0, 0, down, max(xs) + across * zero.xMin, min(ys) - down * zero.yMin)
    zero.draw(TransformPen(pen, hole), glyphs)
    glyphs["zero"] = pen.glyph()
    font.save(path)


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        remove_slash(argument)
