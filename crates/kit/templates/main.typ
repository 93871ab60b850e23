// Sets one document. Each sheet's template turns its data into pages, which are numbered here.

#import "theme.typ": *
#import "parts/flow.typ": share-pages
#import "parts/page.typ": print-page

#set text(font: fonts.text, fallback: false, size: sizes.small, fill: ink, lang: input.lang)
#set text(number-width: "tabular", overhang: false)
#set par(leading: leading, spacing: 0pt)
#set block(spacing: 0pt)
#set figure(numbering: none, outlined: false, kind: image)
#show figure: set align(start)
#show figure: it => it.body
#show heading: it => block(spacing: 0pt, it.body)

#context {
  // Outside the context, this rule would be among the styles that `set-once` takes into a block.
  set document(title: input.title, date: none)
  let pages = share-pages(input.sheets.map(data => {
    import "sheets/" + data.template + ".typ": lay-out
    lay-out(data)
  }))
  for one in pages { metadata(one.name) }
  // A page is drawn only now, so a document that is too long is refused before the work is done.
  if pages.len() <= input.most-sheets {
    for (index, one) in pages.enumerate() { print-page(one, index + 1, pages.len()) }
  }
}
