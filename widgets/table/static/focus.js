// Keeps the keyboard's place while the table changes under it.
import { all } from "../../core/static/dom.js";

const CARD = ".pp-hand button";
const PLAYABLE = `${CARD}:not([aria-disabled])`;
const CHOICE = ".pp-choices button, .pp-keys button";
const BALLOT = ".pp-vote input";
const RESTING_PLACE = ".pp-felt, .pp-door";

/** @type {WeakMap<Element, HTMLElement>} what had focus before a panel opened */
const openers = new WeakMap();

/**
 * Note where focus is. Call the result after redrawing. Focus outside the table is left alone.
 * @param {Element} root
 */
export function prepareFocus(root) {
  const active = document.activeElement;
  if (!(active instanceof HTMLElement) || !root.contains(active)) return () => {};
  const place = all(root, CARD).indexOf(active);
  const [hadPanel] = all(root, ".pp-contents");
  const [hadChoice] = all(root, CHOICE);
  const [hadBallot] = all(root, BALLOT);
  return () => {
    const [ballot] = all(root, BALLOT);
    const [panel] = all(root, ".pp-contents");
    const [choice] = all(root, CHOICE);
    const cards = all(root, CARD);
    const resting = active.matches(RESTING_PLACE);
    const opener = openers.get(root);
    let next;
    if (panel) {
      if (!hadPanel) openers.set(root, active);
      next = panel === hadPanel && active.isConnected ? active : panel;
    } else if (hadPanel && opener?.isConnected) next = opener;
    else if (ballot && !hadBallot) next = ballot;
    else if (choice && choice !== hadChoice && (place >= 0 || resting)) next = choice;
    else if (active.isConnected && !resting) next = active;
    else {
      const neighbour = place >= 0 ? cards[Math.min(place, cards.length - 1)] : undefined;
      next = choice ?? neighbour ?? all(root, PLAYABLE)[0] ?? all(root, RESTING_PLACE)[0];
    }
    if (next !== document.activeElement) next?.focus({ preventScroll: true });
  };
}
