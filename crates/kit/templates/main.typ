// Sets one document. Each sheet's template turns its data into pages, which are numbered here.

#import "theme.typ": *
#import "parts/flow.typ": share-pages
#import "parts/page.typ": print-page

// The pages of the data at `source`.
#let pages-of(source, ..more) = {
  let data = input.sheets.at(source)
  import "sheets/" + data.template + ".typ": lay-out
  lay-out(data, ..more).map(one => one + (sources: (source,)))
}

// A first sheet with an index is also told on which sheet the data at any source begins.
#let all-pages(backwards) = {
  let sources = range(input.sheets.len())
  if "index" not in input.sheets.first() {
    return share-pages(if backwards { sources.rev().map(pages-of).rev() } else { sources.map(pages-of) })
  }
  let later = share-pages(sources.slice(1).map(pages-of))
  let first(count) = pages-of(0, source => count + 1 + later.position(one => source in one.sources))
  let guess = first(1)
  if guess.len() == 1 { guess } else { first(guess.len()) }
  later
}

#set text(font: fonts.text, fallback: false, size: sizes.small, fill: ink, lang: input.lang, dir: reading)
#set text(top-edge: (cap-height + script.height) * 1em, bottom-edge: -script.depth * 1em) if not is-latin
#set text(number-width: "tabular", overhang: false)
#set par(leading: leading, spacing: 0pt)
// Where a line may end after any character, these keep one from standing alone on the last.
#set par(linebreaks: "optimized") if script.space == ""
#set text(costs: (runt: 10000%)) if script.space == ""
#set block(spacing: 0pt)
#set figure(numbering: none, outlined: false, kind: image)
#show figure: set align(start)
#show figure: it => it.body
#show heading: it => block(spacing: 0pt, it.body)

#context {
  // Outside the context, this rule would be among the styles that `set-once` takes into a block.
  set document(title: input.title, date: none)
  // The key only counts the kit's sheets, while another thread may be setting them. It works from the
  // other end, so that each finds the other's half in Typst's cache.
  let draws = json("/draws.json")
  let pages = all-pages(not draws)
  for one in pages {
    let flag(name) = one.at(name, default: false)
    metadata((name: one.name, sources: one.sources, cuts: flag("cuts"), lacks-room: flag("lacks-room")))
  }
  // A page is drawn only now, so a document that is too long is refused before the work is done.
  if draws and pages.len() <= input.most-sheets {
    for (index, one) in pages.enumerate() { print-page(one, index + 1, pages.len()) }
  }
}
