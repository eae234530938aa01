// Updates the page in place. Rebuilding it would lose focus, typed text and scroll positions.

/** @type {WeakMap<Node, {key: string, props: Sketch["props"]}>} */
const drawn = new WeakMap();

/**
 * Describe an element. `"div.a.b"` names classes too. Strings always become text; only the
 * prop `svg`, which takes our own pictures, is parsed as markup. The prop `inside` is a function
 * that draws the element's children itself.
 * @param {string} name
 * @param {Sketch["props"]} props
 * @param {Child[]} children
 * @returns {Sketch}
 */
export function h(name, props = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const own = { key: name, ...props, class: classes.map((each) => `pp-${each}`).join(" ") || null };
  return { tag, props: own, children: flattened(children) };
}

/**
 * @param {Child[]} children
 * @returns {(Sketch | string)[]}
 */
function flattened(children) {
  return children.flatMap((child) => (Array.isArray(child) ? flattened(child) : child || []));
}

/**
 * Make the children of `parent` as described, keeping each node whose key is still there.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  const sketches = flattened(children);
  /** @type {Map<unknown, number>} */
  const counts = new Map();
  const keys = sketches.map((sketch) => {
    const key = typeof sketch === "string" ? "" : `${sketch.tag} ${sketch.props.key}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return `${key} ${counts.get(key)}`;
  });
  const old = new Map([...parent.childNodes].map((node) => [drawn.get(node)?.key, node]));
  const wanted = new Set(keys);
  for (const [key, node] of old) {
    if (!wanted.has(key ?? "")) node.remove();
  }
  sketches.forEach((sketch, place) => {
    const key = keys[place];
    const text = typeof sketch === "string";
    const node = old.get(key) ?? (text ? new Text() : create(sketch.tag, parent));
    if (!text) update(/** @type {Element} */ (node), sketch);
    else if (node.nodeValue !== sketch) node.nodeValue = sketch;
    drawn.set(node, { key, props: text ? {} : sketch.props });
    const there = parent.childNodes[place] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

/**
 * @param {string} tag
 * @param {Element} parent
 */
function create(tag, parent) {
  return parent instanceof SVGElement
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
}

/**
 * @param {Element} element
 * @param {Sketch} sketch
 */
function update(element, { props, children }) {
  const before = drawn.get(element)?.props ?? {};
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (name === "key" || name === "inside" || value === before[name]) continue;
    if (name === "svg") element.innerHTML = String(value ?? "");
    else if (name.startsWith("on")) Object.assign(element, { [name]: value });
    else if (value === undefined || value === null || value === false)
      element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  if (typeof props.inside === "function") props.inside(element);
  else if (!("svg" in props)) patch(element, children);
}

/**
 * Even the same language, set again, has the browser restyle all that is inside.
 * @param {HTMLElement} element
 * @param {string} lang
 */
export function setLanguage(element, lang) {
  if (element.lang !== lang) element.lang = lang;
}

/**
 * @param {Element} root
 * @param {string} selector
 */
export function all(root, selector) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector))];
}
