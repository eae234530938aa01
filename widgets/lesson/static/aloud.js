// Reads a step aloud, in the browser's own voices: the youngest learners cannot read yet.
import { all } from "../../core/static/dom.js";
import { attempt } from "../../core/static/storage.js";

const TO_READ = `.pond-prose > :not(pre, table), .pp-goal, .pp-prompt, .pp-verdict, .pp-heading,
  .pp-page > p, .pp-note, .pp-entry label:has([type=radio]), .pp-winnings > p`;

/** @param {string} lang */
function voiceFor(lang) {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const fitting = voices.filter((voice) => voice.lang.toLowerCase().split(/[-_]/)[0] === lang);
  // A voice on the device needs no network, and sends the words nowhere.
  const local = fitting.filter((voice) => voice.localService);
  return local.find((voice) => voice.default) ?? local[0] ?? fitting[0];
}

/** @param {Element} part */
function wordsOf(part) {
  const copy = /** @type {Element} */ (part.cloneNode(true));
  for (const mark of copy.querySelectorAll(".anchor-link, svg")) mark.remove();
  for (const math of copy.querySelectorAll("math")) {
    math.replaceWith(math.getAttribute("alttext") ?? "");
  }
  return copy.textContent?.replace(/\s+/g, " ").trim() ?? "";
}

export class Aloud {
  on = false;
  /** Verdicts and moves are read as they reach the pieces' live regions. */
  #listener = new MutationObserver((changes) => {
    const changed = changes.map(({ target }) =>
      (target instanceof Element ? target : target.parentElement)?.closest(".pp-live"),
    );
    for (const region of new Set(changed)) if (region) this.#say(region);
  });

  /**
   * @param {() => void} changed called when voices arrive, which can be late
   * @param {AbortSignal} signal
   */
  constructor(changed, signal) {
    window.speechSynthesis?.addEventListener?.("voiceschanged", changed, { signal });
    addEventListener("pagehide", () => this.hush(), { signal });
    // The answer to a tap must not queue behind what is still being read.
    const interrupt = (/** @type {Event} */ { target }) => {
      const answers = target instanceof Element && target.closest(".pond-cell button");
      if (this.on && answers) speechSynthesis.cancel();
    };
    addEventListener("click", interrupt, { capture: true, signal });
  }

  get possible() {
    return Boolean(voiceFor(document.documentElement.lang));
  }

  /** @param {HTMLElement[]} steps */
  read(steps) {
    this.hush();
    for (const step of this.on ? steps : []) {
      for (const part of all(step, TO_READ)) if (part.checkVisibility()) this.#say(part);
      this.#listener.observe(step, { subtree: true, childList: true, characterData: true });
    }
  }

  hush() {
    this.#listener.disconnect();
    window.speechSynthesis?.cancel();
  }

  /** @param {Element} part */
  #say(part) {
    const voice = voiceFor(part.closest("[lang]")?.getAttribute("lang") ?? "");
    const words = wordsOf(part);
    if (!voice || !words) return;
    const speech = new SpeechSynthesisUtterance(words);
    speech.lang = voice.lang;
    attempt(() => Object.assign(speech, { voice })); // If it is refused, the language will do.
    speechSynthesis.speak(speech);
  }
}
