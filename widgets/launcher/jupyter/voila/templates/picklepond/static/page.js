// The page's theme and cookie. A classic script, to run before the first paint.
{
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");

  /** @param {Event} [event] */
  const applyTheme = (event) => {
    const onPaper = event?.type === "beforeprint";
    const asked = onPaper ? "light" : new URLSearchParams(location.search).get("theme");
    const dark = asked === "dark" || (asked !== "light" && prefersDark.matches);
    document.body.dataset.jpThemeLight = String(!dark);
    document.body.dataset.jpThemeName = dark ? "JupyterLab Dark" : "JupyterLab Light";
    document.getElementById("pond-dark")?.setAttribute("media", dark ? "all" : "not all");
  };

  const projected = new URLSearchParams(location.search).get("projector") === "1";
  document.body.toggleAttribute("data-projector", projected);

  applyTheme();
  prefersDark.addEventListener("change", applyTheme);
  for (const kind of ["beforeprint", "afterprint"]) addEventListener(kind, applyTheme);

  // A closing tab may end its kernel only by echoing this cookie, which Voilà never sets.
  if (document.body.dataset.baseUrl && !/(^|; )_xsrf=/.test(document.cookie)) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    const path = document.body.dataset.baseUrl?.replace(/voila\/$/, "");
    // biome-ignore lint/suspicious/noDocumentCookie: older tablets have no Cookie Store
    document.cookie = `_xsrf=${token}; path=${path}; SameSite=Lax`;
  }
}
