// Safari has container queries only from 16, and many iPads in schools stop at 15.

/** Measure the window instead of the table. On a page of its own, the table fills it. */
export function suitOldSafari() {
  if (CSS.supports("container-type", "inline-size")) return;
  for (const style of document.querySelectorAll("style")) {
    if (!style.textContent?.includes("@container pp")) continue;
    style.textContent = style.textContent
      .replaceAll("@container pp", "@media")
      .replace(/\((width|height) >= ([^)]+)\)/g, "(min-$1: $2)")
      .replace(/@media \(width < ([^)]+)\)/g, "@media not all and (min-width: $1)")
      .replace(/(\d)cqw/g, "$1vw");
  }
}
