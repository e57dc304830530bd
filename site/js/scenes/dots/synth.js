// The six sounds. Each schedules itself on any context, live or offline, and returns its sources.

const MASTER_DB = -3;
const EFFECT_DB = -8;
/** Long enough not to click, short enough to sound struck. */
const ATTACK = 0.005;
/** The share of the peak at which the decay gives way to silence. */
const TAIL = 0.01;

/** @param {number} decibels */
const gainOf = (decibels) => 10 ** (decibels / 20);

/**
 * A gain that peaks at the effect level and has died away after `length` seconds.
 * @param {BaseAudioContext} context
 * @param {number} start
 * @param {number} length
 * @param {number} hold How long it stays at its peak.
 */
function envelope(context, start, length, hold) {
  const peak = gainOf(EFFECT_DB + MASTER_DB);
  const node = new GainNode(context, { gain: 0 });
  node.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(peak, start + ATTACK)
    .setValueAtTime(peak, start + ATTACK + hold)
    .exponentialRampToValueAtTime(peak * TAIL, start + length - ATTACK)
    .linearRampToValueAtTime(0, start + length);
  node.connect(context.destination);
  return node;
}

/**
 * @param {BaseAudioContext} context
 * @param {number} start
 * @param {number} frequency
 * @param {number} length
 * @param {number} [hold]
 */
function tone(context, start, frequency, length, hold = length / 6) {
  const oscillator = new OscillatorNode(context, { frequency });
  oscillator.connect(envelope(context, start, length, hold));
  oscillator.start(start);
  oscillator.stop(start + length);
  return oscillator;
}

/**
 * @param {BaseAudioContext} context
 * @param {number} start
 * @param {number[]} frequencies
 * @param {number} length Of one note.
 */
function melody(context, start, frequencies, length) {
  return frequencies.map((frequency, index) =>
    tone(context, start + index * length, frequency, length, length / 3),
  );
}

/** @typedef {(context: BaseAudioContext, start: number) => AudioScheduledSourceNode[]} Sound */

/** @type {Sound} */
export const playWhomp = (context, start) => [tone(context, start, 110, 0.3)];

/** @type {Sound} */
export const playRisingTone = (context, start) => {
  const oscillator = tone(context, start, 400, 0.4, 0.25);
  oscillator.frequency.setValueAtTime(400, start).linearRampToValueAtTime(600, start + 0.4);
  return [oscillator];
};

/** @type {Sound} */
export const playChimeCascade = (context, start) =>
  melody(context, start, [1319, 1568, 1976, 2637], 0.15);

/** @type {Sound} */
export const playStarPing = (context, start) => [tone(context, start, 1568, 0.1)];

/** @type {Sound} */
export const playThud = (context, start) => {
  const { sampleRate } = context;
  const length = 0.2;
  const buffer = new AudioBuffer({ length: Math.round(length * sampleRate), sampleRate });
  // An 80 Hz body under the noise: the filter leaves too little of noise alone to be heard.
  const body = (/** @type {number} */ index) => Math.sin((2 * Math.PI * 80 * index) / sampleRate);
  const samples = Float32Array.from(
    buffer.getChannelData(0),
    (_, index) => 0.8 * body(index) + (Math.random() * 2 - 1),
  );
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source
    .connect(new BiquadFilterNode(context, { type: "lowpass", frequency: 200 }))
    .connect(envelope(context, start, length, length / 6));
  source.start(start);
  return [source];
};

/** @type {Sound} */
export const playVictoryJingle = (context, start) =>
  melody(context, start, [440, 494, 523, 587], 0.2);
