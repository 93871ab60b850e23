// Changes the page in place to match a newer copy, so that focus, scrolling and typing go on.

/**
 * Makes `node` like `model`, and may take children from `model` to do so.
 * @param {ChildNode} node
 * @param {ChildNode} model
 */
export function morph(node, model) {
  if (node.isEqualNode(model)) return;
  const [own, wanted] = [node, model].map((one) => (one instanceof HTMLElement ? one.dataset : {}));
  // The script fills these parts itself.
  if ("own" in own && "own" in wanted) return;
  // A picture is kept only for its own sheet, since it would show that until another has loaded.
  if (own.file && own.file === wanted.file && own.query === wanted.query) return;
  const reusable = node.nodeName === model.nodeName && node.nodeName !== "IMG";
  if (!(reusable && node instanceof Element && model instanceof Element)) {
    node.replaceWith(model);
    return;
  }
  for (const name of node.getAttributeNames()) {
    // What the host has opened stays open.
    if (name !== "open" && !model.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  const [children, models] = [[...node.childNodes], [...model.childNodes]];
  for (const [index, child] of children.entries()) {
    if (models[index]) morph(child, models[index]);
    else child.remove();
  }
  node.append(...models.slice(children.length));
}
