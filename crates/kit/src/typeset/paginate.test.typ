#import "/parts/packing.typ": pack
#import "/parts/paginate.typ": paginate
#import "/parts/strips.typ": pieces-of

#let counts(heights, first, later, ..gap) = {
  paginate(heights.map(one => one * 1pt), first * 1pt, later * 1pt, ..gap).map(page => (
    page.to - page.from
  ))
}

// An exact fit is one page, and a gap counts only between pieces.
#assert.eq(counts((10, 10, 10), 30, 30), (3,))
#assert.eq(counts((10, 10, 10), 34, 34, gap: 2pt), (3,))
#assert.eq(counts((10, 10, 10), 33, 33, gap: 2pt), (2, 1))

// No page is left with one piece while the one before is full.
#assert.eq(counts(10 * (10,), 90, 90), (5, 5))
#assert.eq(counts(12 * (10,), 50, 90), (4, 8))

// A piece that does not fit under the first heading leaves that page empty, and only then.
#assert.eq(counts((50, 10), 20, 70), (0, 2))
#assert.eq(counts((10, 50), 10, 100), (1, 1))

// Whatever the heights, every piece is on one page, in order, and a page says truly what is left.
#for seed in range(1, 40) {
  let heights = range(seed).map(at => (1 + calc.rem(seed * 31 + at * at * 17, 40)) * 1pt)
  let pages = paginate(heights, 60pt, 100pt, gap: 3pt)
  assert.eq(pages.map(page => range(page.from, page.to)).flatten(), range(seed))
  for (index, page) in pages.enumerate() {
    let used = heights.slice(page.from, page.to).sum() + (page.to - page.from - 1) * 3pt
    assert(page.left >= 0pt and page.left + used == if index == 0 { 60pt } else { 100pt })
  }
}

#let packed(ponds, lines, pond, note: 0) = {
  pack(ponds, lines, (room: 170pt, pond: pond * 1pt, line: 34pt, note: note * 1pt)).map(sheet => (
    sheet.ponds,
    sheet.lines,
  ))
}

// Ponds and counters take the fewest sheets, with counters on the first and none nearly empty.
#assert.eq(packed(2, 1, 60), ((2, 1),))
#assert.eq(packed(2, 1, 60, note: 20), ((1, 1), (1, 0)))
#assert.eq(packed(2, 2, 60), ((1, 1), (1, 1)))
#assert.eq(packed(4, 0, 50), ((2, 0), (2, 0)))
#assert.eq(packed(1, 1, 150), ((1, 0), (0, 1)))

#let strips(marks, cell) = {
  let board = (title: none, lead: none, start: (marks: marks), goal: none)
  pieces-of(board, cell, 262.4mm).map(piece => piece.count)
}

// A board that fits its sheet exactly is whole, and a longer one comes in even strips.
#assert.eq(strips("AA.BB", 52.48mm), (5,))
#assert.eq(strips("AA.BB", 52.49mm), (3, 2))
