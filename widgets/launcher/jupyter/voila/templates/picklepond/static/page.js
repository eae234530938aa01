// The page's theme, loading screen and cookie. A classic script, to run before the first paint.
{
  const PATIENCE_MS = 8000;
  const STUCK_MS = 60_000;
  const MOST_RELOADS = 2;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");

  const applyTheme = () => {
    const asked = new URLSearchParams(location.search).get("theme");
    const dark = asked === "dark" || (asked !== "light" && prefersDark.matches);
    document.body.dataset.jpThemeLight = String(!dark);
    document.body.dataset.jpThemeName = dark ? "JupyterLab Dark" : "JupyterLab Light";
    document.getElementById("pond-dark")?.setAttribute("media", dark ? "all" : "not all");
  };

  // Voilà swaps each output's script for a placeholder, and that for the widget.
  const outputsPending = () =>
    document.querySelector('script[type="application/vnd.voila.cell-output+json"]') !== null ||
    [...document.querySelectorAll(".jp-OutputArea-output")].some(
      (output) => output.textContent === "Loading widget...",
    );

  /** @param {number} deadline when to show the page even if a widget is stuck */
  const reveal = (deadline) => {
    if (outputsPending() && performance.now() < deadline) {
      setTimeout(reveal, 30, deadline);
      return;
    }
    document.getElementById("pond-loading")?.remove();
    document.querySelector("main")?.removeAttribute("aria-busy");
  };

  /**
   * A starved server can lose a widget on its way here, and nothing would ask for it again.
   * The count of reloads is in the history, since a browser may forbid storage.
   * @param {number} deadline when a widget that is still loading counts as lost
   */
  const recover = (deadline) => {
    const pending = outputsPending();
    const reloads = history.state?.reloads ?? 0;
    if (pending && performance.now() > deadline) {
      if (reloads >= MOST_RELOADS) return;
      history.replaceState({ reloads: reloads + 1 }, "");
      location.reload();
    } else if (pending) setTimeout(recover, 500, deadline);
    else if (reloads) history.replaceState(null, "");
  };

  const projected = new URLSearchParams(location.search).get("projector") === "1";
  document.body.toggleAttribute("data-projector", projected);

  applyTheme();
  prefersDark.addEventListener("change", applyTheme);

  // A closing tab may end its kernel only by echoing this cookie, which Voilà never sets.
  if (!/(^|; )_xsrf=/.test(document.cookie)) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    const path = document.body.dataset.baseUrl?.replace(/voila\/$/, "");
    // biome-ignore lint/suspicious/noDocumentCookie: older tablets have no Cookie Store
    document.cookie = `_xsrf=${token}; path=${path}; SameSite=Lax`;
  }

  // Leaving the page ended its kernel, so a copy restored by Back would be dead.
  addEventListener("pageshow", (event) => {
    if (event.persisted) location.reload();
  });

  // Voilà's hooks. Its script calls voila_finish again, once started, if cellLoaded is set.
  Object.assign(window, {
    voila_process() {},
    voila_heartbeat() {},
    voila_finish() {
      Object.assign(window, { cellLoaded: true });
      if (!("themeLoaded" in window)) return;
      reveal(performance.now() + PATIENCE_MS);
      recover(performance.now() + STUCK_MS);
    },
  });
}
