// Drawings from the SVG files in `assets`, as paths. An image would be blurred by some SVG readers.
//
// A file has only `path` and `circle` elements, and a path only the commands M, L, H, V, C and Z. Its
// named colors stand for those of the theme.

#import "../theme.typ": *
#import "prose.typ": set-once

#let usual-paints = (
  "none": none,
  "#fff": white,
  black: ink,
  green: pond,
  lightgreen: tint(leaf),
  seagreen: veins,
  steelblue: veins,
  peru: tint(cattail),
  pink: tint(petal),
  lightblue: tint(water),
  gold: tint(sun),
)

// A drawing is laid out tiny and then enlarged. For a tagged PDF, Typst traces each stroke to a fixed
// tolerance, which is quicker the smaller the stroke is. Not so in the floor game: on a frog that fills
// a page, one would see that MuPDF draws the corners of tiny strokes less round.
#let art-unit = if theme.walks { 1pt } else { 0.01pt }

#let path-of(d) = {
  for letter in "MLHVCZ" { d = d.replace(letter, "," + letter + " ") }
  let at = (0pt, 0pt)
  for command in d.split(",").slice(1) {
    let (letter, ..numbers) = command.split()
    if letter == "Z" { (curve.close(mode: "straight"),); continue }
    let lengths = for number in numbers { (float(number) * art-unit,) }
    at = if letter == "H" { (lengths.at(0), at.at(1)) } else if letter == "V" { (at.at(0), lengths.at(0)) } else { lengths.slice(-2) }
    (if letter == "M" { curve.move(at) } else if letter == "C" { curve.cubic(..lengths.chunks(2)) } else { curve.line(at) },)
  }
}

// How far a quarter circle's handles reach, as a share of its radius.
#let handle = 0.5523

#let circle-path(x, y, radius) = {
  let reach = handle * radius
  (
    curve.move((x + radius, y)),
    curve.cubic((x + radius, y + reach), (x + reach, y + radius), (x, y + radius)),
    curve.cubic((x - reach, y + radius), (x - radius, y + reach), (x - radius, y)),
    curve.cubic((x - radius, y - reach), (x - reach, y - radius), (x, y - radius)),
    curve.cubic((x + reach, y - radius), (x + radius, y - reach), (x + radius, y)),
    curve.close(mode: "straight"),
  )
}

// A file's size and its paths. Neighbors that look alike become one path.
#let parse-art(file) = {
  let svg = xml(file).first()
  let paths = ()
  for node in svg.children {
    if type(node) != dictionary or node.tag not in ("path", "circle") { continue }
    let given = node.attrs
    let look = (given.fill, given.at("stroke", default: "none"), float(given.at("stroke-width", default: 0)) * art-unit)
    let path = if node.tag == "path" { path-of(given.d) } else { circle-path(float(given.cx) * art-unit, float(given.cy) * art-unit, float(given.r) * art-unit) }
    if paths != () and paths.last().look == look { paths.last().path += path } else { paths.push((look: look, path: path)) }
  }
  let (_, _, width, height) = svg.attrs.viewBox.split()
  (width: float(width) * art-unit, height: float(height) * art-unit, paths: paths)
}

// Typst remembers a result only for the place that the call came from. This is the one such place.
#let read-art(file) = parse-art(file)

// The drawing at its own size. It is laid out once, however often and however large it is used. Its
// paths lie on each other in blocks of no height, since `place` would give each a place in the document.
#let painted(file, paints) = {
  let (width, height, paths) = read-art(file)
  let paints = usual-paints + paints
  let layers = for (look: (fill, edge, weight), path) in paths {
    let stroke = if paints.at(edge) != none { (paint: paints.at(edge), thickness: weight, cap: "round", join: "round") }
    if stroke != none or paints.at(fill) != none { block(height: 0pt, spacing: 0pt, curve(fill: paints.at(fill), stroke: stroke, ..path)) }
  }
  set-once(block(width: width, height: height, align(top + left, layers)), width, styled: false).body
}

// Places the drawing of a file with its top left corner at `(x, y)`. It is mirrored if `way` is -1.
#let place-file(file, x, y, width, way: 1, paints: (:)) = {
  let factor = width / read-art(file).width * 100%
  let scaled = scale(x: way * factor, y: factor, origin: top + left, painted(file, paints))
  place(top + left, dx: if way == 1 { x } else { x + width }, dy: y, scaled)
}

#let art-file(name) = "/art/" + name + ".svg"

// The height of a drawing, as a share of its width.
#let aspect(name) = {
  let (width, height, ..) = read-art(art-file(name))
  height / width
}

#let place-art(name, ..where) = place-file(art-file(name), ..where)

// The same, by the left end of the ground that it stands on.
#let stand-art(name, x, ground, width, ..how) = place-art(name, x, ground - aspect(name) * width, width, ..how)

// As a share of its cell: the width of a lily pad, and the radius of the dot at its middle.
#let pad-share = 0.96
#let pad-dot = 0.06

// An empty cell: a lily pad with the dot that the log uses.
#let lily-pad(cell, way: 1) = {
  let rim = (1 - pad-share) / 2 * cell
  place-art("pad", rim, rim, pad-share * cell, way: way)
  place(top + left, dx: (0.5 - pad-dot) * cell, dy: (0.5 - pad-dot) * cell, circle(radius: pad-dot * cell, fill: ink, stroke: none))
}

// The star of the goal, on the top right corner of a row that is `width` wide.
#let goal-star(width, size) = place-art("star", width - 0.5 * size, (1.5 * script.depth - 0.45) * size, size)
