// Which pieces go on which page. It knows only heights.

// How often the search for even pages halves its step. Then it is under 1% of a page.
#let halvings = 7

// Puts pieces of these heights on as few pages as hold them, as evenly as it can. Returns each
// page's first piece, the piece after its last, and the height that is left.
#let paginate(heights, first-room, later-room, gap: 0pt) = {
  // Fills each page in turn, until only `reserve` is left on it.
  let fill(reserve) = {
    let pages = ((from: 0, to: 0, left: first-room + gap),)
    for height in heights {
      let last = pages.last()
      if last.left - reserve < height + gap {
        pages.push((from: last.to, to: last.to + 1, left: later-room - height))
      } else {
        pages.last() = (from: last.from, to: last.to + 1, left: last.left - height - gap)
      }
    }
    pages
  }
  let best = fill(0pt)
  if best.len() == 1 { return best }
  // Keeps as much free on every page as it can without needing another, found by halving.
  let reserve = 0pt
  for halving in range(1, halvings + 1) {
    let more = later-room / calc.pow(2, halving)
    let tried = fill(reserve + more)
    let empties-first-page = tried.first().to == 0 and best.first().to > 0
    if tried.len() == best.len() and not empties-first-page {
      (best, reserve) = (tried, reserve + more)
    }
  }
  best
}
