// Arrows: which way a side goes, and a move above a row.

#import "../theme.typ": *

#let arrow-head = 2.8 * unit

// As shares of an arrowhead's length: half its width, and the thickness of its shaft.
#let barb = 0.52
#let shaft = 0.22

// How far into its arrowhead an arc goes, counted back from the point.
#let arc-stop = 0.7

// As shares of the length of its arm: the thickness of a cross, and of the white rim around it.
#let cross-weight = 0.42
#let cross-rim = 0.8

// An arrowhead with its point at `(x, y)`, turned from pointing right.
#let arrowhead(x, y, angle, length, paint) = {
  let corner(across) = (
    x - length * (cos(angle) + across * sin(angle)),
    y - length * (sin(angle) - across * cos(angle)),
  )
  place(top + left, polygon(fill: paint, (x, y), corner(barb), corner(-barb)))
}

// A straight arrow, pointing right if `way` is 1.
#let arrow(way, length, head: arrow-head, paint: ink, baseline: 0pt) = box(width: length, height: head, baseline: baseline, {
  let (tail, point) = if way == 1 { (0pt, length) } else { (length, 0pt) }
  let stroke = (paint: paint, thickness: shaft * head, cap: "round")
  place(top + left, line(start: (tail, head / 2), end: (point - way * head, head / 2), stroke: stroke))
  arrowhead(point, head / 2, 90deg - way * 90deg, head, paint)
})

// A cross, with a white rim that parts it from the arrow below.
#let cross(reach) = for (paint, thickness) in ((white, cross-rim * reach), (stop, cross-weight * reach)) {
  place(top + left, curve(
    stroke: (paint: paint, thickness: thickness, cap: "round"),
    curve.move((-reach, -reach)),
    curve.line((reach, reach)),
    curve.move((-reach, reach)),
    curve.line((reach, -reach)),
  ))
}

// As shares of the lane's height: an arrowhead, a cross's arm, and an arc's top, ends and handles.
#let lane = (head: 0.42, cross: 0.4, peak: 0.24, foot: 0.9, handle: 1.2)

// How far an arc leans from upright at its ends.
#let lean = 42deg

// The lane above a row, with the arrow of a move: straight for one cell, and an arc for more.
#let move-arrow(from, to, cell, height, crossed: false) = block(height: height, {
  let (start, end, way) = ((from - 0.5) * cell, (to - 0.5) * cell, if to > from { 1 } else { -1 })
  let (head, peak, foot) = (lane.head * height, lane.peak * height, lane.foot * height)
  let stroke = (paint: ink, thickness: shaft * head, cap: "round", join: "round")
  let slides = abs(to - from) == 1
  if slides {
    // It reaches past the middles of its cells, and further if it must show beside a cross.
    let reach = if crossed { cell / 4 } else { cell / 10 }
    place(dx: min(start, end) - reach, dy: (height - head) / 2, arrow(way, cell + 2 * reach, head: head))
  } else if theme.walks {
    // Seen from above: out of the row, along it, and back in.
    let turns = ((start, peak), (end, peak), (end, foot - head))
    place(curve(stroke: stroke, curve.move((start, foot)), ..turns.map(curve.line)))
    arrowhead(end, foot, 90deg, head, ink)
  } else {
    let landing = 90deg - way * lean
    let before-end(length) = (end - length * cos(landing), foot - length * sin(landing))
    let (x, y) = before-end(lane.handle * height)
    let inside-head = before-end(arc-stop * head)
    place(curve(stroke: stroke, curve.move((start, foot)), curve.cubic((start + end - x, y), (x, y), inside-head)))
    arrowhead(end, foot, landing, head, ink)
  }
  let middle = if slides { height / 2 } else { peak }
  if crossed { place(dx: (start + end) / 2 - way * head / 4, dy: middle, cross(lane.cross * height)) }
})
