// The two panels of the rules: the moves that are allowed, and those that are not.

#import "../theme.typ": *
#import "prose.typ": *
#import "scenes.typ": moving

#let allowed-look = (color: pond, fill: wash(mist))
#let forbidden-look = (color: stop, fill: none)

// The space beside and below a panel's content.
#let panel-inset = 3 * unit

// The forbidden moves, each as a scene and its caption. A pond has no room beyond its ends, so a
// move off it has no picture.
#let forbidden-moves(rules) = {
  let stays-on-pond(never) = never.picture.to <= never.picture.cells.marks.len()
  let crossed(never) = (moving(never.picture, crossed: true), never.caption)
  rules.forbidden.filter(stays-on-pond).map(crossed)
}

// A panel of `width`, with its heading on its upper edge. `body` begins `under-tab` below that.
#let headed-panel(name, (color, fill), width, body, under-tab: near) = {
  let tab = block(
    inset: (x: apart, y: 1.8 * unit),
    radius: 1.7 * corner,
    fill: tint(color),
    stroke: thick + color,
    subheading(name, size: sizes.body, fill: white-on(color)),
  )
  let half = height-of(tab, width - 2 * panel-inset) / 2
  let inset = (rest: panel-inset, top: half + under-tab)
  pad(top: half, panel(inset: inset, fill: fill, stroke: thick + color, {
    place(top + start, dy: -inset.top - half, tab)
    body
  }))
}
