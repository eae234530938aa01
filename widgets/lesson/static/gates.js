// The way from a shut sheet to the step that opens it.

/** @param {string} name the sheet that is waited for, which may itself be shut */
export function goTo(name) {
  const sheet = document.querySelector(`[data-piece="${name}"]`);
  if (!(sheet instanceof HTMLElement)) return;
  const further = sheet.querySelector("[data-do=go_to]");
  if (further instanceof HTMLElement) return further.click();
  sheet.scrollIntoView({ block: "center" });
  sheet.focus({ preventScroll: true });
}
