// Draws a description of the page, keeping the elements that are there already, so that typing,
// scrolling and animations carry on. Words only ever become text nodes.

/** @type {WeakMap<Node, Part>} */
const drawn = new WeakMap();

/**
 * @param {string} tag with any classes, as in "button.gold"
 * @param {Props} props attributes, handlers ("onclick"), style variables ("--n") and a `key`
 * @param {...Child} children
 * @returns {Part}
 */
export function h(tag, props, ...children) {
  const [name, ...classes] = tag.split(".");
  const all = [...classes, props.class].filter(Boolean).join(" ");
  return { tag: name, props: { ...props, class: all || null }, children: children.flatMap(parts) };
}

/**
 * What is left out still holds its place, so that its neighbours keep their elements.
 * @param {Child} child
 * @returns {(Part | string)[]}
 */
function parts(child) {
  if (Array.isArray(child)) return child.flatMap(parts);
  return [typeof child === "number" ? String(child) : child || ""];
}

/**
 * @param {Element} parent
 * @param {(Part | string)[]} children
 */
export function patch(parent, children) {
  children.forEach((part, at) => {
    const old = parent.childNodes[at];
    const node = typeof part === "string" ? text(old, part) : element(old, part);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/**
 * @param {Node | undefined} old
 * @param {string} typed
 */
function text(old, typed) {
  // French puts a space before a question mark, which must not be left alone on a line.
  const words = typed.replace(/ \?/g, "\u00a0?");
  if (!(old instanceof Text)) return document.createTextNode(words);
  if (old.data !== words) old.data = words;
  return old;
}

/**
 * @param {Node | undefined} old
 * @param {Part} part
 */
function element(old, part) {
  const was = old && drawn.get(old);
  const fits = old instanceof HTMLElement && was?.tag === part.tag;
  const node = fits && was.props.key === part.props.key ? old : document.createElement(part.tag);
  const before = drawn.get(node)?.props ?? {};
  for (const name of Object.keys({ ...before, ...part.props })) {
    const value = part.props[name];
    if (name === "value" || name.startsWith("on")) {
      if (Reflect.get(node, name) !== value) Reflect.set(node, name, value ?? null);
    } else if (name !== "key" && value !== before[name]) {
      setAttribute(node, name, value);
    }
  }
  drawn.set(node, part);
  patch(node, part.children);
  return node;
}

/**
 * @param {HTMLElement} node
 * @param {string} name
 * @param {Props[string]} value
 */
function setAttribute(node, name, value) {
  const absent = value == null || (value === false && !name.startsWith("aria-"));
  if (name.startsWith("--")) node.style.setProperty(name, absent ? null : String(value));
  else if (absent) node.removeAttribute(name);
  else node.setAttribute(name, String(value));
}
