// How the pages of all parts become the sheets of one document.

#import "../theme.typ": *
#import "page.typ": make-page, room
#import "prose.typ": column

// The space between two pages that share a sheet.
#let between-pages = 2 * far

// The same pages, but each that `follows` a tag stands after the last page with that tag.
#let in-order(pages) = {
  let rank((at, page)) = {
    let leaders = if page.follows == none { () } else {
      range(pages.len()).filter(other => pages.at(other).tag == page.follows)
    }
    // Half a place more puts it between its leader and the page after that.
    if leaders == () { at } else { leaders.last() + 0.5 }
  }
  pages.enumerate().sorted(key: rank).map(((_, page)) => page)
}

// One page with `upper` above `lower`. It is none unless both may share a sheet and fit on it.
#let joined(upper, lower) = {
  if upper.needs == none or lower.needs == none { return none }
  let name = upper.name + " · " + lower.name
  let spare = room(name).height - upper.needs - lower.needs - between-pages
  if spare < 0pt { return none }
  let draw(sheet) = {
    let draw-half(page) = (page.draw)(sheet + (height: page.needs + spare / 2))
    column(spacing: between-pages, draw-half(upper), draw-half(lower))
  }
  make-page(name: name, draw: draw) + (sources: upper.sources + lower.sources)
}

// The same pages, but two short ones that follow each other become one.
#let share-sheets(pages) = {
  let sheets = ()
  for page in pages {
    let both = if sheets != () { joined(sheets.last(), page) }
    if both == none { sheets.push(page) } else { sheets.last() = both }
  }
  sheets
}

// For each of `count` parts, the number of the sheet on which it begins.
#let first-sheets(pages, count) = range(count).map(source => {
  1 + pages.position(page => source in page.sources)
})
