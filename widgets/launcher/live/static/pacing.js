// Goes where the teacher sends, and stays within the steps that the teacher holds.

const PAGES = "/voila/render/";
const CARRIED = ["lang", "theme", "pace"];

/**
 * A notebook's name, in any language.
 * @param {{pathname: string}} address
 */
export function pageOf({ pathname }) {
  return decodeURIComponent(pathname.split("/").at(-1) ?? "")
    .replace(/\.ipynb$/, "")
    .normalize();
}

/** From 1, or 0 outside a lesson. */
export function stepInView() {
  return Number(document.getElementById("pond-steps")?.dataset.place ?? 0);
}

export class Pacer {
  /** @type {ClassState["held"]} */
  #held;
  /** @type {number | undefined} The sending that this page has dealt with. */
  #known;
  /** @type {number | "asked" | undefined} An earlier step, which a shut piece is waiting for. */
  #detour;
  leaving = false;

  /**
   * @param {import("./device.js").Device} device
   * @param {() => void} stopped called when the learner tries to leave the held steps
   */
  constructor(device, stopped) {
    this.device = device;
    // This script comes first, so the lesson never hears of a step that is out of bounds.
    addEventListener("popstate", () => this.#keepWithin() && stopped());
    addEventListener("picklepond:go-to", () => {
      this.#detour = "asked";
    });
    const guard = (/** @type {Event} */ event) => {
      const link = event.target instanceof Element && event.target.closest("a[href]");
      if (!this.#held || !(link instanceof HTMLAnchorElement)) return;
      if (!link.pathname.endsWith(".ipynb") || pageOf(link) === this.#held.lesson.normalize())
        return;
      event.preventDefault();
      stopped();
    };
    addEventListener("click", guard, { capture: true });
  }

  /**
   * @param {ClassState} state
   * @param {string} lang
   */
  obey({ held, sending }, lang) {
    this.#held = held;
    if (this.leaving || document.hidden) return;
    const [known, id] = [this.#known, sending?.id ?? 0];
    this.#known = id;
    // With no storage, only a sending that this page has seen arrive is news.
    if (sending && id !== known && (this.device.follow(id) ?? known !== undefined)) {
      this.#go(sending.page, sending.paths[lang], sending.step, sending.query);
    }
    if (!held || this.leaving) return;
    if (pageOf(location) !== held.lesson.normalize()) {
      this.#go(held.lesson, held.paths[lang], held.first, "");
    } else if (this.#keepWithin()) dispatchEvent(new PopStateEvent("popstate"));
  }

  /**
   * @param {string} page
   * @param {string} path
   * @param {number} step
   * @param {string} query
   */
  #go(page, path, step, query) {
    const here = new URLSearchParams(location.search);
    if (pageOf(location) === page.normalize() && !query && (step || stepInView())) {
      if (!step) return;
      here.set("step", String(step));
      here.delete("view");
      history.pushState(null, "", `?${here}`);
      dispatchEvent(new PopStateEvent("popstate"));
      return;
    }
    const there = new URL(`${PAGES}${path}?${query}`, location.href);
    for (const [name, value] of here) {
      if (CARRIED.includes(name) && !there.searchParams.has(name)) {
        there.searchParams.set(name, value);
      }
    }
    if (step) there.searchParams.set("step", String(step));
    if (there.href === location.href) return;
    this.leaving = true;
    location.assign(there);
  }

  /** Mend the address, and say whether it needed that. */
  #keepWithin() {
    const held = this.#held;
    if (!held || pageOf(location) !== held.lesson.normalize()) return false;
    const asked = new URLSearchParams(location.search);
    const step = Number.parseInt(asked.get("step") ?? "", 10) || 0;
    const within = Math.max(held.first, Math.min(step || stepInView(), held.last));
    if (this.#detour === "asked" && step < within) this.#detour = step;
    if ([within, this.#detour].includes(step) && !asked.has("view")) return false;
    this.#detour = undefined;
    asked.set("step", String(within));
    asked.delete("view");
    history.replaceState(history.state, "", `?${asked}`);
    return true;
  }
}
