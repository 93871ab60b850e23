// Sets one document. The template of each part turns its data into pages, which are numbered here.

#import "theme.typ": *
#import "parts/page.typ": handout-numbering, print-page, usual-numbering
#import "parts/sequence.typ": first-sheets, in-order, share-sheets

// From `parallel.rs`: the same as an array's `map`, but on all threads.
#let map-at-once = sys.inputs.map-at-once

// The pages of one part, whose place among the parts is `source`.
#let pages-of(folder, data, source) = {
  import folder + "/" + data.template + ".typ": lay-out
  lay-out(data).map(page => page + (sources: (source,)))
}

// What Rust is told of a page. It reads this as a `Sheet`.
#let report(page) = metadata((
  name: page.name,
  sources: page.sources,
  cuts: page.cuts,
  tapes: page.tapes,
  is-later: page.is-later,
  tries: page.tries,
  lacks-room: page.lacks-room,
))

#set text(
  font: fonts.text,
  fallback: false,
  size: sizes.small,
  fill: ink,
  lang: input.lang,
  dir: reading,
)
#set text(
  top-edge: (cap-height + script.height) * 1em,
  bottom-edge: -script.depth * 1em,
) if not is-latin
#set text(number-width: "tabular", overhang: false)
// Typst puts a thin space between Chinese and a digit or a letter, but not beside a word that is
// kept whole in a box. Without these spaces all words look alike.
#set text(cjk-latin-spacing: none) if script.space == ""
#set par(leading: leading, spacing: 0pt)
// These keep a short word, or in Chinese one character, from standing alone on a last line.
#set par(linebreaks: "optimized")
#set text(costs: (runt: 10000%))
#set block(spacing: 0pt)
#set figure(numbering: none, outlined: false, kind: image)
#show figure: set align(start)
#show figure: it => it.body
#show heading: it => block(spacing: 0pt, it.body)

#context {
  let (paper, folder, parts, handouts) = json("/document.json")
  let pages = map-at-once(parts.enumerate(), ((source, data)) => pages-of(folder, data, source))
  let pages = share-sheets(in-order(pages.sum(default: ())))
  let first-sheets = first-sheets(pages, parts.len())

  // Each sheet to print, and the end of its footer. Only the class set prints a page more than once.
  let sheets = if handouts == none {
    pages.enumerate(start: 1).map(((number, page)) => (page, usual-numbering(number, pages.len())))
  } else {
    handouts.map(((sheet, team)) => (pages.at(sheet), handout-numbering(sheet + 1, team)))
  }
  for (page, _) in sheets { report(page) }

  // Pages are drawn only now, so a document that Rust will refuse is spared that work.
  if sheets.len() <= input.most-sheets and not pages.any(page => page.lacks-room) {
    let print((page, numbering)) = print-page(page, paper, numbering, first-sheets)
    map-at-once(sheets, print).join()
  }
}
