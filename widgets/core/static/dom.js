// Updates the page in place. Rebuilding it would lose focus, typed text and scroll positions.

/** @type {WeakMap<Node, Sketch | string>} */
const drawn = new WeakMap();

/** @type {Map<string, {tag: string, classes: string | null}>} */
const kinds = new Map();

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
  let kind = kinds.get(name);
  if (!kind) {
    const [tag, ...classes] = name.split(".");
    kind = { tag, classes: classes.map((each) => `pp-${each}`).join(" ") || null };
    kinds.set(name, kind);
  }
  const own = { key: name, ...props, class: kind.classes };
  return { tag: kind.tag, props: own, children: flattened(children) };
}

/**
 * @param {Child[]} children
 * @param {(Sketch | string)[]} flat
 */
function flattened(children, flat = []) {
  for (let place = 0; place < children.length; place += 1) {
    const child = children[place];
    if (Array.isArray(child)) flattened(child, flat);
    else if (child) flat.push(child);
  }
  return flat;
}

/**
 * Make the children of `parent` as described, keeping each node whose key is still there.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  arrange(parent, flattened(children));
}

/** @param {Sketch | string | undefined} sketch */
function keyOf(sketch) {
  return typeof sketch === "object" ? `${sketch.tag} ${sketch.props.key}` : typeof sketch;
}

/**
 * @param {Element} parent
 * @param {(Sketch | string)[]} sketches
 */
function arrange(parent, sketches) {
  // Most nodes stay where they are, and need no looking up.
  let node = parent.firstChild;
  let place = 0;
  while (node && place < sketches.length && keyOf(drawn.get(node)) === keyOf(sketches[place])) {
    update(node, sketches[place++]);
    node = node.nextSibling;
  }
  if (!node && place === sketches.length) return;

  const old = [...parent.childNodes].slice(place);
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const each of old) {
    const key = keyOf(drawn.get(each));
    if (!spare.get(key)?.push(each)) spare.set(key, [each]);
  }
  const rest = sketches.slice(place);
  const kept = rest.map((sketch) => spare.get(keyOf(sketch))?.shift());
  for (const unwanted of [...spare.values()].flat()) unwanted.remove();
  rest.forEach((sketch, k) => {
    const next = kept[k] ?? (typeof sketch === "string" ? new Text() : create(sketch.tag, parent));
    update(next, sketch);
    const there = parent.childNodes[place + k] ?? null;
    if (there !== next) parent.insertBefore(next, there);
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
 * @param {Node} node
 * @param {Sketch | string} sketch
 */
function update(node, sketch) {
  const old = drawn.get(node);
  drawn.set(node, sketch);
  if (typeof sketch === "string") {
    if (node.nodeValue !== sketch) node.nodeValue = sketch;
    return;
  }
  const element = /** @type {Element} */ (node);
  const { props, children } = sketch;
  const before = typeof old === "object" ? old.props : {};
  for (const name in before) if (!(name in props)) setProp(element, name, undefined);
  for (const name in props) if (props[name] !== before[name]) setProp(element, name, props[name]);
  if (typeof props.inside === "function") props.inside(element);
  else if (!("svg" in props)) arrange(element, children);
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
function setProp(element, name, value) {
  if (name === "key" || name === "inside") return;
  if (name === "svg") element.innerHTML = String(value ?? "");
  else if (name.startsWith("on")) Reflect.set(element, name, value);
  else if (value === undefined || value === null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : String(value));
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
