// A tab's script. It goes from page to page without a load, so that Python starts only once.
import { Python } from "./python.js";
import { factsOf, Visit } from "./visit.js";

/** For the answers that are on their way when the reader leaves, since they bring work to keep. */
const LAST_ANSWERS_MS = 1500;
/** A Python that has spent so long on a page that was left must not keep the next one waiting. */
const STUCK_BEATS = 10;
const A_PAGE = /(\.html|\/)$/;

// Some hosts leave ".html" out of an address. Links within a lesson are known by it.
if (!A_PAGE.test(location.pathname)) {
  history.replaceState(null, "", `${location.pathname}.html${location.search}${location.hash}`);
}

let visit = new Visit();
const { root, facts } = visit;
/** @type {Python} */
let python;
let path = location.pathname;
/** Counts the departures, so that a slow one gives way to a later one. */
let departures = 0;

function newPython() {
  /** @param {FromWorker} news */
  const hear = (news) => (news.supplied ? keepForOffline() : visit.hear(news));
  const beat = (/** @type {boolean} */ working) =>
    python.beats >= STUCK_BEATS && python.serving !== visit.number
      ? restart()
      : visit.beat(working);
  return new Python(root + facts.worker, hear, beat);
}

async function open() {
  const opened = visit;
  await opened.open(python).catch((error) => {
    console.warn(error);
    opened.hear({ failed: "failed" });
  });
  python.send({ visit: opened.number, fetchRest: true });
}

/** Last of all, when the large files are in the browser's cache. Plain http has no such worker. */
function keepForOffline() {
  navigator.serviceWorker?.register(`${root}offline.js`, { updateViaCache: "none" }).then(
    (registration) => registration?.update().catch(() => {}),
    () => {}, // A private window may forbid it.
  );
}

/**
 * The page at an address, if it is of this very site and build.
 * @param {URL} address
 */
async function fetchPage(address) {
  const reply = await fetch(address.pathname).catch(() => undefined);
  const page = new DOMParser().parseFromString((await reply?.text()) ?? "", "text/html");
  const its = factsOf(page);
  return its.build === facts.build && new URL(its.root, address).href === root ? page : undefined;
}

/**
 * @param {URL} address
 * @param {"navigate" | "back_forward"} how
 */
async function go(address, how) {
  const departure = ++departures;
  const patience = new Promise((done) => setTimeout(done, python.started ? LAST_ANSWERS_MS : 0));
  if (how === "back_forward") visit.close(); // The address is no longer its own.
  const [page] = await Promise.all([
    fetchPage(address).catch(() => undefined),
    how === "navigate" && Promise.race([python.idle(), patience]),
  ]);
  if (departure !== departures) return;
  if (!page) return how === "navigate" ? location.assign(address) : location.reload();
  if (how === "navigate") history.pushState(null, "", address);
  show(page, how, python.failed);
}

/**
 * @param {Document} page
 * @param {string} how
 * @param {boolean} afresh whether to start another Python
 */
function show(page, how, afresh) {
  visit.close();
  if (afresh) {
    python.end();
    python = newPython();
  }
  path = location.pathname;
  pristine = /** @type {Document} */ (page.cloneNode(true));
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  // The widgets' scripts read these where a page that was loaded has the browser's own.
  Object.assign(page.body.dataset, {
    arrived: how,
    load: `${performance.timeOrigin}/${visit.number}`,
  });
  document.body = page.body;
  // A parsed script does not run, but a new one does.
  for (const { text } of document.querySelectorAll(
    /** @type {"script"} */ ("body script:not([type])"),
  )) {
    document.body.appendChild(Object.assign(document.createElement("script"), { text })).remove();
  }
  scrollTo(0, 0);
  visit = new Visit();
  open();
}

/** This page as it was before anything was drawn on it. */
let pristine = /** @type {Document} */ (document.cloneNode(true));

/** Ends the worker, whatever it is doing, and opens this page again with a new one. */
function restart() {
  departures += 1;
  show(pristine, "reload", true);
}

addEventListener("picklepond:restart", restart);

// Before the views' own listeners, which know only of their page.
addEventListener(
  "popstate",
  (event) => {
    if (location.pathname === path) return;
    path = "";
    event.stopImmediatePropagation();
    go(new URL(location.href), "back_forward");
  },
  { capture: true },
);

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  if (!(link instanceof HTMLAnchorElement) || !link.href.startsWith(root)) return;
  if (!python || event.defaultPrevented || link.hasAttribute("download")) return;
  visit.keepChoices(link);
  const elsewhere = link.target || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  const within = link.hash && link.pathname === path && link.search === location.search;
  if (elsewhere || within || !A_PAGE.test(link.pathname)) return;
  event.preventDefault();
  go(new URL(link.href), "navigate");
}

// The player sees a click first: this is put behind its listener as each click sets out.
addEventListener(
  "click",
  () => {
    removeEventListener("click", followLink);
    addEventListener("click", followLink);
  },
  { capture: true },
);

if (!("refused" in document.body.dataset)) {
  python = newPython();
  open();
}
