// Describes elements, and brings the page into line with the description. Elements are kept
// where they can be, since replacing one under a finger would lose the touch.

/**
 * @typedef {{tag: string, props: Record<string, any>, children: (Part | string)[]}} Part
 * @typedef {Part | string | false | null | undefined} Child
 */

/**
 * `what` is a tag and its classes, as in "button.big". A string child is always plain text.
 * @param {string} what
 * @param {Record<string, any>} [props]
 * @param {...(Child | Child[])} children
 * @returns {Part}
 */
export function h(what, props = {}, ...children) {
  const [tag, ...classes] = what.split(".");
  const className = [...classes, ...(props.class ?? [])].filter(Boolean).join(" ");
  const kept = /** @type {(Part | string)[]} */ (children.flat().filter(Boolean));
  return { tag: tag || "div", props: { ...props, class: className }, children: kept };
}

/** @type {WeakMap<Node, Record<string, any>>} */
const given = new WeakMap();

/**
 * @param {Element} parent
 * @param {(Part | string)[]} parts
 */
export function patch(parent, parts) {
  parts.forEach((part, place) => {
    const here = parent.childNodes[place] ?? null;
    const node = [...parent.childNodes].slice(place).find((old) => fits(old, part)) ?? make(part);
    // Moving a node would drop its focus, so those in its way go instead.
    if (node.parentNode) while (parent.childNodes[place] !== node) parent.childNodes[place].remove();
    else parent.insertBefore(node, here);
    if (typeof part !== "string") update(/** @type {HTMLElement} */ (node), part);
    else if (node.textContent !== part) node.textContent = part;
  });
  while (parent.childNodes.length > parts.length) parent.lastChild?.remove();
}

/** @param {Part | string} part */
function make(part) {
  return typeof part === "string" ? document.createTextNode("") : document.createElement(part.tag);
}

/**
 * @param {Node} node
 * @param {Part | string} part
 */
function fits(node, part) {
  if (typeof part === "string") return node instanceof Text;
  const props = given.get(node);
  const isKind = node.nodeName.toLowerCase() === part.tag && props?.key === part.props.key;
  return isKind && props?.class.split(" ")[0] === part.props.class.split(" ")[0];
}

/**
 * @param {HTMLElement} element
 * @param {Part} part
 */
function update(element, part) {
  const before = given.get(element) ?? {};
  for (const name of Object.keys({ ...before, ...part.props })) {
    const value = part.props[name];
    if (name === "key" || value === before[name]) continue;
    if (name.startsWith("on")) Object.assign(element, { [name]: value ?? null });
    else if (name === "value") Object.assign(element, { value });
    else if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  given.set(element, part.props);
  patch(element, part.children);
}
