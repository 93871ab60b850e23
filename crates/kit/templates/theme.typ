// The look of every sheet. Measures that differ by edition come from `edition.rs`.

// A function that says `calc.min` makes Typst hash all of `calc`, so these are imported one by one.
#import calc: abs, ceil, cos, floor, max, min, odd, quo, rem, round, sin
#import pdf: artifact

#let input = json("/style.json")
#let theme = input.theme

// A scale of type, and of what grows with it, with its numbers as lengths.
#let read-scale(given) = (
  small: given.small * 1pt,
  body: given.body * 1pt,
  heading: given.heading * 1pt,
  title: given.title * 1pt,
  display: given.display * 1pt,
  // The step of all spaces and small pictures.
  unit: given.zoom * 1mm,
  side-by-side: given.side-by-side,
  title-height: given.title-height * 1mm,
  row-cell: given.row-cell * (given.zoom * 1mm),
  example-cell: given.example-cell * (given.zoom * 1mm),
  writing-line: given.writing-line * (given.zoom * 1mm),
)
#let sizes = read-scale(theme.scale)
#let poster = if theme.poster != none { read-scale(theme.poster) }
#let unit = sizes.unit

// Spaces: within a line of things, under a heading, between paragraphs, between blocks, and between
// columns.
#let near = 2 * unit
#let apart = 3.2 * unit
#let paragraph = 4.4 * unit
#let far = 5.5 * unit
#let gutter = 6 * unit

// Every color is either dark enough to stay in a photocopy, or light enough to vanish from it. Low
// ink has only black and gray.
#let colored(hex, plain) = if theme.fills { rgb(hex) } else { luma(plain) }
#let ink = colored("#1b2b28", 45)
#let pond = colored("#14665a", 85)
#let quiet = if theme.high-contrast { ink } else { colored("#55655f", 95) }
#let stop = colored("#c22f1e", 45)
#let veins = colored("#a3d18f", 215)
#let waves = colored("#9cc9e0", 215)
#let sun = rgb("#f9cf52")
#let mist = rgb("#e6f2ec")
#let water = rgb("#f2f9fe")
#let shade = rgb("#cfe7f5")
#let leaf = rgb(if theme.high-contrast { "#bfe5a2" } else { "#ddf2cb" })
#let cattail = rgb("#d9ab72")
#let petal = rgb("#fbd9e2")

// A fill that low ink leaves out.
#let wash(color) = if theme.fills { color }

// A fill that low ink makes white, since it hides what is behind it.
#let tint(color) = if theme.fills { color } else { white }

// The color of text on a dark wash. Where low ink leaves the wash out, the text takes its color.
#let white-on(color) = if theme.fills { white } else { color }

#let thin = theme.line * 1pt
#let thick = 2 * thin
// A hairline may drop out of a photocopy, so whatever is written in, on or folded has an outline.
#let hairline = 0.7 * thin + quiet
#let outline = thin + ink

// The water's edge. In color it is wider than other lines, or a photocopy would keep only bits of
// it.
#let water-edge = if theme.fills { max(thin, 1.2pt) + pond } else { outline }

// A dashed line means cut, and nothing else does.
#let cut = (paint: ink, thickness: thin, dash: (2.4 * unit, 1.4 * unit))

// The radius of a rounded corner.
#let corner = 2 * unit

// The script of the language, from `script.rs`. Where it runs from right to left, prose is
// mirrored.
#let script = input.script
#let mirrored = script.rtl
#let reading = if mirrored { rtl } else { ltr }

// Letters and digits look the same in every language.
#let latin = "Atkinson Hyperlegible Next"
#let is-latin = script.family == latin
#let fonts = (
  text: if is-latin { latin } else {
    ((name: latin, covers: regex("[A-Za-z0-9+×=]")), script.family, latin)
  },
  rows: "Atkinson Hyperlegible Mono",
)

// As shares of the type size: the height of a capital, and the width of a mark in the font for
// rows.
#let cap-height = 0.668
#let rows-advance = 0.632

// As a share of the type size: the height of a line of words, without its leading.
#let words-height = cap-height + script.height + script.depth

// The space between the lines of a paragraph and of a label, and how far letters reach below
// theirs.
#let leading = script.leading * 1em
#let label-leading = script.label-leading * 1em
#let descent = 0.3em

// A and B differ in tone, or without fills in the weight of their outline and in their spots.
#let looks = if theme.fills {
  (
    A: (fill: pond, letter: white, edge: pond, weight: 1, throat: mist, spots: mist, smile: white),
    B: (fill: sun, letter: ink, edge: ink, weight: 1, throat: white, spots: none, smile: ink),
  )
} else {
  (
    A: (fill: white, letter: ink, edge: pond, weight: 2.2, throat: white, spots: pond, smile: ink),
    B: (fill: white, letter: ink, edge: ink, weight: 1, throat: white, spots: none, smile: ink),
  )
}

// Which way a side points: 1 is toward larger numbers.
#let direction = (A: 1, B: -1)
