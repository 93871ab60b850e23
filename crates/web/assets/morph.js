// Changes the page in place to match a newer copy, so that focus, scrolling and typing go on.

/**
 * Whether `shown` need not be drawn again to stand for `next`.
 * @type {(shown: HTMLImageElement, next: HTMLImageElement) => boolean}
 */
export const showsTheSame = ({ dataset, naturalWidth }, next) =>
  dataset.picture === next.dataset.picture && (naturalWidth > 0 || dataset.query === next.dataset.query);

/**
 * Makes `node` like `model`, and may take children from `model` to do so.
 * @param {ChildNode} node
 * @param {ChildNode} model
 */
export function morph(node, model) {
  if (node.isEqualNode(model)) return;
  // The script fills these parts itself.
  if ([node, model].every((one) => one instanceof HTMLElement && "scripted" in one.dataset)) return;
  // Any other picture is replaced, since it would show its old sheet until the new one has loaded.
  const isPicture = node instanceof HTMLImageElement;
  if (isPicture && model instanceof HTMLImageElement && showsTheSame(node, model)) {
    Object.assign(node.dataset, model.dataset);
    node.alt = model.alt;
    return;
  }
  const reusable = node.nodeName === model.nodeName && !isPicture;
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
