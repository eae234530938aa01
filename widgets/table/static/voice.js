// The live region: tells a screen reader what happened, each thing once.

export class Voice {
  #told = "";
  /** @type {string | undefined} */
  #hint;

  /** @param {Element} region */
  constructor(region) {
    this.region = region;
  }

  /**
   * What these scenes add. On screen a sentence stays for several scenes while others join it.
   * @param {Scene[]} scenes
   * @param {string | undefined} hint the latest one given
   */
  news(scenes, hint) {
    const fresh = scenes.map(({ told = "" }) => {
      const before = this.#told;
      this.#told = told;
      if (before.endsWith(told)) return "";
      return told.startsWith(before) ? told.slice(before.length).trim() : told;
    });
    const help = hint === this.#hint ? undefined : hint;
    this.#hint = hint;
    const { phase, prompt, verdict } = scenes[scenes.length - 1];
    return [...fresh, help ?? (phase === "wait" ? undefined : prompt), verdict?.text];
  }

  /** @param {(string | undefined)[]} sentences */
  say(sentences) {
    const text = sentences.filter(Boolean).join(" ");
    if (text) this.region.replaceChildren(text);
  }
}
