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
#let arrow(way, length, head: arrow-head, paint: ink, baseline: 0pt) = box(
  width: length,
  height: head,
  baseline: baseline,
  {
    let (tail, point) = if way == 1 { (0pt, length) } else { (length, 0pt) }
    let stroke = (paint: paint, thickness: shaft * head, cap: "round")
    let shaft-end = (point - way * head, head / 2)
    place(top + left, line(start: (tail, head / 2), end: shaft-end, stroke: stroke))
    arrowhead(point, head / 2, 90deg - way * 90deg, head, paint)
  },
)

// A cross, with a white rim that parts it from the arrow below.
#let cross(reach) = for (paint, thickness) in (
  (white, cross-rim * reach),
  (stop, cross-weight * reach),
) {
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

#let arc-stroke(height) = (
  paint: ink,
  thickness: shaft * (lane.head * height),
  cap: "round",
  join: "round",
)

// A slide between the middles `start` and `end` of two cells, which it passes by `reach`.
#let place-slide(start, end, height, reach) = {
  let (way, head) = (if end > start { 1 } else { -1 }, lane.head * height)
  let length = abs(end - start) + 2 * reach
  place(dx: min(start, end) - reach, dy: (height - head) / 2, arrow(way, length, head: head))
}

// A jump as people walk it, seen from above: out of the row, along it, and back in.
#let place-walk(start, end, height) = {
  let (head, peak, foot) = (lane.head * height, lane.peak * height, lane.foot * height)
  let turns = ((start, peak), (end, peak), (end, foot - head))
  place(curve(stroke: arc-stroke(height), curve.move((start, foot)), ..turns.map(curve.line)))
  arrowhead(end, foot, 90deg, head, ink)
}

// A jump as an arc, whose two handles mirror each other.
#let place-arc(start, end, height) = {
  let (head, foot) = (lane.head * height, lane.foot * height)
  let landing = if end > start { 90deg - lean } else { 90deg + lean }
  let before-end(length) = (end - length * cos(landing), foot - length * sin(landing))
  let (x, y) = before-end(lane.handle * height)
  let arc = curve.cubic((start + end - x, y), (x, y), before-end(arc-stop * head))
  place(curve(stroke: arc-stroke(height), curve.move((start, foot)), arc))
  arrowhead(end, foot, landing, head, ink)
}

// The lane above a row, with the arrow of a move between two cells, which are counted from 1.
#let move-arrow(from, to, cell, height, crossed: false) = block(height: height, {
  let (start, end) = ((from - 0.5) * cell, (to - 0.5) * cell)
  let slides = abs(to - from) == 1
  if slides {
    // The arrow is longer if it must show on both sides of a cross.
    place-slide(start, end, height, if crossed { cell / 4 } else { cell / 10 })
  } else if theme.walks {
    place-walk(start, end, height)
  } else {
    place-arc(start, end, height)
  }
  if crossed {
    // The cross stands a little back from the middle, to keep clear of the arrowhead.
    let back = if to > from { 1 } else { -1 } * (lane.head * height) / 4
    let y = if slides { height / 2 } else { lane.peak * height }
    place(dx: (start + end) / 2 - back, dy: y, cross(lane.cross * height))
  }
})
