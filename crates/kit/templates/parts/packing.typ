// How ponds and lines of counters share sheets. It knows only heights.

// `count` pieces on `sheets` sheets, as evenly as can be.
#let evenly(count, sheets) = range(sheets).map(at => calc.quo(count + sheets - 1 - at, sheets))

// `count` pieces on `sheets` sheets, with `most` on each sheet for as long as they last.
#let tightly(count, sheets, most) = range(sheets).map(at => calc.clamp(count - at * most, 0, most))

// Gives `lines` lines of counters to sheets that have these `ponds`: one to the first sheet if it
// can be, and then always to the emptiest. Returns each sheet's ponds, lines and free height, or
// none.
#let with-lines(ponds, lines, heights) = {
  let sheets = ponds.map(count => (
    ponds: count,
    lines: 0,
    free: heights.room - count * heights.pond,
  ))
  let needs(sheet) = heights.line + if sheet.lines == 0 { heights.note } else { 0pt }
  for line in range(lines) {
    let roomy = range(sheets.len()).filter(at => needs(sheets.at(at)) <= sheets.at(at).free)
    if roomy == () { return none }
    let at = if line == 0 and 0 in roomy { 0 } else {
      roomy.sorted(key: at => -sheets.at(at).free).first()
    }
    sheets.at(at).free -= needs(sheets.at(at))
    sheets.at(at).lines += 1
  }
  if sheets.all(sheet => sheet.free >= 0pt) { sheets }
}

// Some ways to put `ponds` on `sheets` sheets that each hold `most`, as the count on each sheet.
// The first sheet may have any number, and the others are filled evenly or tightly.
#let ways-to-share(ponds, sheets, most) = {
  let ways = for first in range(calc.min(most, ponds), 0, step: -1) {
    (
      (first, ..evenly(ponds - first, sheets - 1)),
      (first, ..tightly(ponds - first, sheets - 1, most)),
    )
  }
  ways.filter(counts => counts.sum() == ponds)
}

// The fewest sheets that hold so many ponds and lines, in order. Of several ways, one with
// counters on the first sheet is best, and then the one whose emptiest sheet is fullest.
//
// `heights` has the `room` of a sheet, a `pond`, a `line`, and the `note` that counters need once a
// sheet.
#let pack(ponds, lines, heights) = {
  let most = calc.floor(heights.room / heights.pond)
  assert(
    most > 0 and heights.line + heights.note <= heights.room,
    message: "a piece is taller than its sheet",
  )
  for count in range(calc.ceil(ponds / most), ponds + lines + 1) {
    let ways = ways-to-share(ponds, count, most).map(counts => with-lines(counts, lines, heights))
    let rank(sheets) = (int(sheets.first().lines == 0), calc.max(..sheets.map(sheet => sheet.free)))
    let fitting = ways.filter(sheets => sheets != none)
    if fitting != () { return fitting.sorted(key: rank).first() }
  }
}
