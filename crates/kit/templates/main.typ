// Sets one document. Each sheet's template turns its data into pages, which are numbered here.

#import "theme.typ": *
#import "parts/flow.typ": share-pages
#import "parts/page.typ": print-page

// The pages of the data at `source`.
#let pages-of(folder, data, source, ..more) = {
  import folder + "/" + data.template + ".typ": lay-out
  lay-out(data, ..more).map(one => one + (sources: (source,)))
}

// A sheet with an index is also told on which sheet the data at any later source begins.
#let all-pages(folder, sheets) = {
  let between(start, end) = share-pages(range(start, end).map(source => pages-of(folder, sheets.at(source), source)))
  let at = sheets.position(data => "index" in data)
  if at == none { return between(0, sheets.len()) }
  let (earlier, later) = (between(0, at), between(at + 1, sheets.len()))
  let sources = later.map(one => one.sources)
  let own(count) = pages-of(folder, sheets.at(at), at, source => earlier.len() + count + 1 + sources.position(own => source in own))
  let guess = own(1)
  earlier + if guess.len() == 1 { guess } else { own(guess.len()) } + later
}

#set text(font: fonts.text, fallback: false, size: sizes.small, fill: ink, lang: input.lang, dir: reading)
#set text(top-edge: (cap-height + script.height) * 1em, bottom-edge: -script.depth * 1em) if not is-latin
#set text(number-width: "tabular", overhang: false)
// A word that is kept whole gets no thin space beside a digit or a letter, so no other word gets one either.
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
  let (paper, folder, sheets) = json("/document.json")
  let pages = all-pages(folder, sheets)
  for one in pages {
    let flag(name) = one.at(name, default: false)
    metadata((name: one.name, sources: one.sources, cuts: flag("cuts"), tries: one.at("tries", default: 0), lacks-room: flag("lacks-room")))
  }
  // A page is drawn only now, so a document is refused before the work is done.
  if pages.len() <= input.most-sheets and not pages.any(one => one.at("lacks-room", default: false)) {
    for (index, one) in pages.enumerate() { print-page(one, paper, index + 1, pages.len()) }
  }
}
