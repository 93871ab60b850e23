// A row of the key in which a trap is marked.

#import "../theme.typ": *
#import "prose.typ": picture
#import "row.typ": cells

// How far under its row a bracket begins and ends. A frame would merge with the As in a photocopy.
#let bracket = (top: 0.5 * unit, bottom: 1.8 * unit)

// A row with a bracket under `length` cells, from the cell with the number `first`.
#let bracketed(row, first, length, cell) = {
  let (from, to) = ((first - 1) * cell + thick, (first - 1 + length) * cell - thick)
  let corners = ((from, bracket.bottom), (to, bracket.bottom), (to, bracket.top))
  let path = (curve.move((from, bracket.top)), ..corners.map(curve.line))
  picture(row.alt, block(height: cell + bracket.bottom, {
    cells(row.marks, cell)
    place(top + left, dy: cell, curve(stroke: 1.5 * thick + stop, ..path))
  }))
}
