// The addresses of a lesson's steps, and its links.

const KEPT_PARAMETERS = ["lang", "theme", "projector", "pace"];

/**
 * The address of a step of this lesson.
 * @param {number} place
 * @param {boolean} [keepsView] with `view=all`, whether it stays
 */
export function stepAddress(place, keepsView) {
  const query = new URLSearchParams(location.search);
  query.set("step", String(place));
  if (!keepsView) query.delete("view");
  return `?${query}`;
}

/**
 * The heading that an address names after its `#`.
 * @param {{hash: string}} address
 */
export function anchorOf({ hash }) {
  const named = [...document.querySelectorAll("#pond-steps [id]")];
  return named.find(({ id }) => [id, encodeURI(id)].includes(hash.slice(1)));
}

/**
 * Give the clicked link the reader's choices, and a heading's link its step.
 * @param {MouseEvent} event
 * @param {HTMLElement[]} steps
 * @returns {string | undefined} its address, if this very page can follow it with no new kernel
 */
export function completeLink(event, steps) {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  if (!(link instanceof HTMLAnchorElement) || link.origin !== location.origin) return undefined;
  if (!/\.(ipynb|html)$/.test(link.pathname)) return undefined;
  const [asked, wanted] = [location, link].map(({ search }) => new URLSearchParams(search));
  for (const name of KEPT_PARAMETERS) {
    const value = asked.get(name);
    if (value && !wanted.has(name)) wanted.set(name, value);
  }
  const here = link.pathname === location.pathname;
  const holder = steps.findIndex((step) => step.contains(anchorOf(link) ?? null));
  if (here && holder >= 0) wanted.set("step", String(holder + 1));
  link.search = String(wanted);
  const apart = event.ctrlKey || event.metaKey || event.shiftKey || link.target;
  return here && !apart ? link.href : undefined;
}
