// A page's hold on its kernel: wait for it, ask for another if it stalls, and end it on leaving.
{
  const REVEAL_MS = 8000;
  const READING_MS = 2500;
  const ASK_SECONDS = 2;
  const STUCK_SECONDS = 90;
  const MOST_TRIES = 3;
  const status = /** @type {HTMLElement} */ (document.getElementById("pond-opening"));
  const base = document.body.dataset.baseUrl?.replace(/voila\/$/, "");
  /** @type {number} The starts that stalled. In the history, since storage may be forbidden. */
  const tries = history.state?.tries ?? 0;
  let heard = 0;
  let over = false;

  /** @returns {string | undefined} */
  const kernel = () =>
    JSON.parse(document.getElementById("jupyter-config-data")?.textContent || "{}").kernelId;

  // Voilà swaps each output's script for a placeholder, and that for the widget. If that is a
  // lesson's player, it then has a step to fill.
  const pending = () =>
    document.querySelectorAll(".pond-step[aria-busy]:not([hidden])").length +
    document.querySelectorAll('script[type="application/vnd.voila.cell-output+json"]').length +
    [...document.querySelectorAll(".jp-OutputArea-output")].filter(
      (output) => output.textContent === "Loading widget...",
    ).length;

  const chosenLanguage = () => {
    try {
      return localStorage.getItem("picklepond:lang") ?? "";
    } catch {
      return ""; // Storage is forbidden.
    }
  };

  /** @param {string} what */
  const say = (what) => {
    const lines = [...status.querySelectorAll("p")];
    const lesson = document.body.dataset.page === "lesson" ? document.documentElement.lang : "";
    const asked = new URLSearchParams(location.search).get("lang") ?? "";
    const lang = [asked, lesson, chosenLanguage(), ...navigator.languages, "en"]
      .map((tag) => tag.toLowerCase().split("-")[0])
      .find((tag) => lines.some((line) => line.lang === tag));
    for (const line of lines) line.hidden = line.lang !== lang || line.dataset.says !== what;
  };

  let released = false;
  const release = () => {
    // Voilà does this on beforeunload, which iOS never fires.
    released ||= Reflect.get(window, "jupyterapp")?.widgetManager?.kernel?.isDisposed;
    if (released || !kernel()) return;
    released = true;
    const form = new FormData();
    form.append("_xsrf", document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "");
    navigator.sendBeacon(`${base}voila/api/shutdown/${kernel()}`, form);
  };

  /** @param {string} cookie tells our server to take a new kernel, and to give it longer */
  const tellServer = (cookie) => {
    // biome-ignore lint/suspicious/noDocumentCookie: older tablets have no Cookie Store
    document.cookie = `pond-tries=${cookie}; path=${location.pathname}; SameSite=Lax`;
  };

  const reload = () => {
    history.replaceState({ tries: tries + 1 }, "");
    tellServer(`${tries + 1}; max-age=60`);
    location.reload();
  };

  const startAgain = () => {
    if (over) return;
    over = true;
    release();
    const failed = tries + 1 >= MOST_TRIES;
    say(failed ? "failed" : "again");
    if (!failed) setTimeout(reload, READING_MS);
  };

  /** @param {number} deadline when to show the page even if a widget is late */
  const reveal = (deadline) => {
    if (over) return;
    over = !pending();
    if (over || performance.now() > deadline) {
      document.getElementById("pond-loading")?.remove();
      document.querySelector("main")?.removeAttribute("aria-busy");
    }
    if (!over) return void setTimeout(reveal, 30, deadline);
    status.remove();
    if (tries) history.replaceState(null, "");
  };

  // Our server ends a kernel that has stalled. Elsewhere, only a long stillness can tell. It is
  // counted in turns, so that a browser that was busy or asleep does not blame the kernel.
  const watch = async () => {
    for (let still = 0, before = ""; !over; still += 1) {
      await new Promise((done) => setTimeout(done, 1000));
      const now = [heard, pending(), document.scripts.length].join();
      if (now !== before) [still, before] = [0, now];
      if (still >= STUCK_SECONDS * 3 ** tries) startAgain();
      if (over || !still || still % ASK_SECONDS || document.readyState === "loading") continue;
      const reply = await fetch(`${base}api/kernels/${kernel()}`).catch(() => undefined);
      if (reply?.status !== 404 && reply?.status !== 403) continue;
      released = true;
      startAgain();
    }
  };

  // Voilà's hooks. Its script calls voila_finish again, once started, if cellLoaded is set.
  Object.assign(window, {
    voila_process() {},
    voila_heartbeat() {
      if ("watched" in status.dataset) heard += 1;
    },
    voila_finish() {
      Object.assign(window, { cellLoaded: true });
      if ("themeLoaded" in window) reveal(performance.now() + REVEAL_MS);
    },
  });

  addEventListener("DOMContentLoaded", () => {
    if ("cellLoaded" in window) return;
    released = "watched" in status.dataset; // Our server cut the page short, and ended its kernel.
    startAgain();
  });
  addEventListener("pagehide", release);
  // Leaving the page ended its kernel, so a copy restored by Back would be dead.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  for (const button of status.querySelectorAll("button")) button.addEventListener("click", reload);

  if (tries) {
    tellServer("; max-age=0");
    say("again");
  }
  watch();
}
