// Sounds, made from plain tones so that there is nothing to download.

/** @type {Record<string, [OscillatorType, number, ...[number, number][]]>} wave, seconds a note, glides in Hz */
const TUNES = {
  card: ["triangle", 0.06, [320, 140]],
  deal: ["triangle", 0.05, [300, 160], [340, 180], [380, 200], [420, 220]],
  take: ["sine", 0.1, [440, 520], [590, 700]],
  hop: ["sine", 0.14, [260, 620]],
  plop: ["sine", 0.22, [520, 110]],
  croak: ["sawtooth", 0.16, [190, 110], [210, 110]],
  win: ["triangle", 0.15, [523, 523], [659, 659], [784, 784], [1047, 1047]],
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {string} name */
export function playSound(name) {
  // Before the first click a browser would hold the sounds back, then play them all at once.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const context = audio;
  const [type, length, ...glides] = TUNES[name];
  glides.forEach(([from, to], place) => {
    const start = context.currentTime + place * length * 1.1;
    const tone = new OscillatorNode(context, { type });
    const volume = new GainNode(context);
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.01, start + length);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  });
}
