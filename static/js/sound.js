// The room's sound, computed sample by sample and played through Web Audio. See docs/art.md.
// Nothing here throws or queues up on a device that cannot play.

const RATE = 32000;
const TURN = 2 * Math.PI;
const CROSS_FADE = 2; // seconds
const DUCKED = 0.4; // the ambience's gain under speech

// Instruments. A voice is a function of its own time in seconds, called once per sample, in order.

/** A repeatable random number in [low, high): a sound is the same each time that it is made. */
function dice(seed) {
  return (low = -1, high = 1) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return low + ((high - low) * seed) / 2 ** 32;
  };
}

/** Rises from 0 to 1 and falls back, as x goes from 0 to 1. */
const hump = (x) => (x > 0 && x < 1 ? Math.sin(Math.PI * x) ** 2 : 0);
const ramp = (t, from, to) => Math.min(1, Math.max(0, (t - from) / (to - from)));
const struck = (t, decay) => Math.min(1, t / 0.003) * Math.exp(-t / decay);

/** A sine wave whose frequency may change at each sample. */
function sine() {
  let phase = 0;
  return (hertz) => Math.sin((phase += (TURN * hertz) / RATE));
}

/** A band of noise around a frequency, about as loud whatever the band. Stable up to 4 kHz. */
function noise(random, width = 1) {
  let low = 0;
  let band = 0;
  let soft = 0;
  return (hertz) => {
    const step = (TURN * hertz) / RATE;
    low += step * band;
    band += step * (random() - low - width * band);
    soft += (band - soft) * Math.min(1, 1.5 * step); // Takes the hiss off.
    return 1.4 * soft * Math.sqrt(width / step);
  };
}

/** Each partial is a decaying resonator, which is far cheaper than a sine and an envelope. */
function bell(hertz, decay) {
  const tones = [[0.5, 0.3], [1, 1], [1.19, 0.3], [1.5, 0.25], [2, 0.6], [2.67, 0.25], [4.07, 0.15]];
  const partials = tones.map(([ratio, level]) => {
    const step = (TURN * hertz * ratio) / RATE;
    const kept = Math.exp(-Math.sqrt(ratio) / decay / RATE);
    return { pull: 2 * kept * Math.cos(step), drag: kept ** 2, now: level * Math.sin(step), before: 0 };
  });
  return (t) => {
    let sum = 0;
    for (const partial of partials) {
      const next = partial.pull * partial.now - partial.drag * partial.before;
      partial.before = partial.now;
      sum += partial.now = next;
    }
    return (sum / 3) * ramp(t, 0, 0.003);
  };
}

/** A skin or a falling rock. The overtone and the slap are what a small speaker can play. */
function thud(random, hertz, decay) {
  const body = sine();
  const overtone = sine();
  const slap = noise(random);
  return (t) => {
    const pitch = hertz * (1 + 0.5 * Math.exp(-t / 0.02));
    const tone = body(pitch) + 0.6 * overtone(pitch * 2.3);
    return tone * struck(t, decay) + slap(hertz * 6) * struck(t, decay / 3);
  };
}

/** Mixes a voice into a track. What passes the end wraps round, so that a loop has no seam. */
function add(track, start, seconds, level, voice) {
  const first = Math.round(start * RATE);
  const count = Math.round(seconds * RATE);
  for (let i = 0; i < count; i++) {
    const release = Math.min(1, (count - i) / (0.02 * RATE));
    track[(first + i) % track.length] += level * release * voice(i / RATE);
  }
}

function whistle(track, start, seconds, level, fromHertz, toHertz) {
  const tone = sine();
  add(track, start, seconds, level, (t) => {
    const x = t / seconds;
    return tone(fromHertz + (toHertz - fromHertz) * x) * Math.sqrt(hump(x));
  });
}

/** Fills a whole loop with a noisy voice, whose end is cross-faded into its start. */
function bed(track, level, voice) {
  const seconds = track.length / RATE + 1;
  add(track, 0, seconds, level, (t) => voice(t) * Math.sqrt(Math.min(1, t, seconds - t)));
}

// The layers of the night. Each fills one loop.

function crickets(track, random, seconds) {
  for (const hertz of [3700, 4150, 4600, 5100]) {
    const chirps = Math.round(seconds * random(1.8, 3.2));
    for (let i = 0; i < chirps; i++) {
      const start = (i * seconds) / chirps + random(0, 0.06);
      const level = random(0.05, 0.11);
      for (let pulse = 0; pulse < 4; pulse++) {
        whistle(track, start + pulse * 0.032, 0.022, level, hertz, hertz - 120);
      }
    }
  }
}

/** Whistling frogs: a short note, then a higher one that slides up. */
function treeFrogs(track, random, seconds) {
  for (let frog = 0; frog < 7; frog++) {
    const hertz = random(1700, 2150);
    const level = random(0.05, 0.17);
    for (let start = random(0, 1.5); start < seconds; start += random(1, 2.2)) {
      whistle(track, start, 0.08, level * 0.6, hertz, hertz * 1.04);
      whistle(track, start + 0.1, 0.17, level, hertz * 1.45, hertz * 1.75);
    }
  }
}

function surf(track, random, seconds) {
  const swell = noise(random, 1.4);
  const foam = noise(random);
  bed(track, 0.11, (t) => {
    const wave = hump(((3 * t) / seconds) % 1) * (0.8 + 0.2 * Math.sin((TURN * t) / seconds));
    const wash = hump(((3 * t) / seconds + 0.8) % 1);
    return swell(380 + 500 * wave) * (0.9 + wave) + foam(2400) * (0.25 + 0.4 * wash);
  });
}

function farDrum(track, random, seconds) {
  const bar = seconds / 12;
  for (let i = 0; i < 10; i++) {
    for (const [eighth, hertz] of [[0, 105], [2, 170], [3, 170], [5, 105], [6, 170]]) {
      const level = random(0.13, 0.18) * (0.4 + 0.6 * hump((i + 0.5) / 10));
      add(track, (i + eighth / 8) * bar, 0.5, level, thud(random, hertz, 0.09));
    }
  }
}

function wind(track, random, seconds) {
  const air = noise(random, 1.2);
  const moan = noise(random, 0.05);
  const leaves = noise(random);
  bed(track, 0.11, (t) => {
    const turn = (TURN * t) / seconds;
    const gust = 0.5 + 0.3 * Math.sin(2 * turn) + 0.2 * Math.sin(5 * turn + 1);
    const rustle = 0.3 + gust * (0.35 + 0.15 * Math.sin(61 * turn) * Math.sin(37 * turn));
    return air(350 + 450 * gust) * (1 + 0.7 * gust) + moan(420 + 380 * gust) * gust + leaves(2600) * rustle;
  });
}

/** A tawny owl: one hoot, a pause, a catch, and a long trembling hoot. */
function owl(track) {
  for (const [start, hertz, level] of [[2, 720, 0.3], [17, 640, 0.2]]) {
    whistle(track, start, 0.6, level, hertz * 1.06, hertz * 0.96);
    whistle(track, start + 2.2, 0.12, level * 0.7, hertz * 0.9, hertz);
    const tone = sine();
    add(track, start + 2.6, 1.4, level, (t) => {
      const tremble = Math.sin(TURN * 11 * t) * (1 - ramp(t, 0.4, 0.9));
      return tone(hertz * (1.04 - 0.08 * t + 0.02 * tremble)) * Math.sqrt(hump(t / 1.4)) * (1 + 0.3 * tremble);
    });
  }
}

// The cues.

function dawn(track, random) {
  [392, 494, 587, 784].forEach((hertz, i) => add(track, i * 0.5, 3.5, 0.6, bell(hertz, 0.8)));
  for (const start of [1.9, 2.8, 3.7]) {
    const hertz = random(2600, 3400);
    for (let i = 0; i < 4; i++) whistle(track, start + i * 0.11, 0.07, 0.14, hertz, hertz * random(1.1, 1.4));
  }
}

function timeUp(track) {
  for (const start of [0, 0.35, 0.7]) add(track, start, 2.3, 0.7, bell(880, 0.45));
}

/** The ground, as loud as `force(t)`. Small speakers have no bass, so rock grinds and falls above it. */
function quake(track, random, seconds, force) {
  const deep = noise(random);
  const grind = noise(random, 0.8);
  const shudder = noise(random);
  add(track, 0, seconds, 0.3, (t) => {
    const strength = force(t);
    return strength * (deep(70) + grind(280 + 320 * strength) * (1 + 0.9 * shudder(11)));
  });
  for (let start = 0.1; start < seconds - 0.4; start += random(0.06, 0.3)) {
    add(track, start, 0.3, 0.2 * force(start), thud(random, random(110, 330), 0.04));
  }
}

function rumble(track, random) {
  quake(track, random, 1.8, (t) => 0.9 * ramp(t, 0, 0.25) * (1 - ramp(t, 0.7, 1.8)));
}

/** The whole of a false eruption. A real one only adds to it, from the fourth second. */
function stir(track, random) {
  quake(track, random, 8, (t) => ramp(t, 0, 0.2) * (0.35 + 0.5 * ramp(t, 0, 4)) * (1 - ramp(t, 4, 8)) ** 2);
}

function falseEruption(track, random) {
  stir(track, random);
  const steam = noise(random);
  add(track, 4.3, 3.5, 0.08, (t) => steam(2600 - 550 * t) * hump(t / 3.5));
}

function eruption(track, random) {
  stir(track, random);
  const roar = noise(random, 1.4);
  const deep = noise(random);
  add(track, 4, 4, 1, (t) => {
    const blast = roar(480 + 2200 * Math.exp(-t / 0.35)) + 0.6 * deep(60);
    return blast * (0.55 + struck(t, 0.5)) * ramp(t, 0, 0.005) * (1 - ramp(t, 2.2, 4));
  });
  for (const start of [4, 4.7, 5.6]) add(track, start, 1.5, 0.7, thud(random, 62, 0.3));
  for (let start = 4.5; start < 7.6; start += random(0.03, 0.14)) {
    add(track, start, 0.15, 0.09 * (8 - start), thud(random, random(250, 600), 0.02));
  }
}

// A sound is its length in seconds and what writes it. Loops of unequal lengths drift apart,
// so a night does not repeat, and needs no timer that a background tab would slow.
const AMBIENCES = {
  lougawou: [[7, crickets], [13, treeFrogs], [19, surf], [17, farDrum]],
  werewolves: [[7, crickets], [23, wind], [31, owl]],
};
const CUES = {
  dawn: [5, dawn],
  time_up: [3, timeUp],
  rumble: [1.8, rumble],
  eruption: [8, eruption],
  false_eruption: [8, falseEruption],
};

// Playing.

const speech = window.speechSynthesis;
const buffers = new Map();
const cues = new Set();
let context = null;
let output = null;
let duck = null;
let wantedAmbience = null;
let night = null; // The ambience that is playing: { name, layers }.
let utterances = []; // Held, because a browser may collect one before its end event.
let reciting = null; // The narrator's clip.
let duckTimer;

speech?.getVoices(); // Some browsers only start loading their voices when first asked.

function connect() {
  context = new (window.AudioContext || window.webkitAudioContext)();
  context.onstatechange = () => {
    document.dispatchEvent(new CustomEvent("sound-state", { detail: context.state === "running" }));
  };
  // Everything passes through tanh, so no sum of sounds can clip. The curve spans -4 to 4.
  const limiter = context.createWaveShaper();
  limiter.curve = Float32Array.from({ length: 4097 }, (_, i) => 0.9 * Math.tanh(i / 512 - 4));
  output = context.createGain();
  output.gain.value = 1 / 4;
  duck = context.createGain();
  duck.connect(output).connect(limiter).connect(context.destination);
  // Computing a cue takes a moment, which would make it late for its picture.
  Object.values(CUES).forEach((cue, i) => setTimeout(bufferOf, 400 * (i + 1), cue));
}

function bufferOf([seconds, write]) {
  if (!buffers.has(write)) {
    const buffer = context.createBuffer(1, Math.round(seconds * RATE), RATE);
    write(buffer.getChannelData(0), dice(1902), seconds);
    buffers.set(write, buffer);
  }
  return buffers.get(write);
}

function open(sound, destination) {
  const source = context.createBufferSource();
  const fader = context.createGain();
  source.buffer = bufferOf(sound);
  source.connect(fader).connect(destination);
  source.addEventListener("ended", () => fader.disconnect());
  return { source, fader };
}

function glide({ gain }, level, seconds) {
  gain.setTargetAtTime(level, context.currentTime, seconds / 4);
}

function close({ source, fader }, seconds) {
  glide(fader, 0, seconds);
  source.stop(context.currentTime + 2 * seconds);
}

function changeAmbience(seconds) {
  if (!context || (night?.name ?? null) === wantedAmbience) return;
  night?.layers.forEach((layer) => close(layer, seconds));
  night = null;
  if (!wantedAmbience) return;
  const layers = AMBIENCES[wantedAmbience].map((sound) => open(sound, duck));
  for (const { source, fader } of layers) {
    fader.gain.value = 0;
    glide(fader, 1, seconds);
    source.loop = true;
    source.start();
  }
  night = { name: wantedAmbience, layers };
}

/** Call from a tap, and again if the device has slept. Resolves to whether sound works. */
export async function unlock() {
  try {
    // An iPhone otherwise obeys its silent switch, and speaks only if it first did so in a tap.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    const voice = speech?.getVoices().find((each) => each.localService);
    if (voice) speech.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice }));
  } catch {
    // The other sounds need neither.
  }
  try {
    if (!context) connect();
    // A refused resume() never settles.
    await Promise.race([context.resume(), new Promise((resolve) => setTimeout(resolve, 1500))]);
    changeAmbience(CROSS_FADE);
    return context.state === "running";
  } catch {
    return false;
  }
}

/** Cross-fades to a night, or to none. Asking again changes nothing; before unlock(), it waits. */
export function ambience(name) {
  wantedAmbience = Object.keys(AMBIENCES).includes(name) ? name : null;
  changeAmbience(CROSS_FADE);
}

/** Plays a cue, from `elapsed` seconds in. One that cannot sound now is dropped. */
export function play(name, elapsed = 0) {
  if (!isRunning() || !Object.keys(CUES).includes(name)) return;
  const cue = open(CUES[name], output);
  cues.add(cue);
  cue.source.addEventListener("ended", () => cues.delete(cue));
  cue.source.start(0, Number.isFinite(elapsed) ? Math.max(0, elapsed) : 0);
}

function localVoice(language) {
  const base = (tag) => String(tag).toLowerCase().split(/[-_]/)[0];
  const voices = speech.getVoices().filter((voice) => voice.localService && base(voice.lang) === base(language));
  // Safari calls every voice the default, and lists robots and jokes among them.
  const merit = ({ voiceURI, lang, default: isDefault }) =>
    8 * Boolean(isDefault) -
    4 * /com\.apple\.(eloquence|speech\.synthesis)/.test(voiceURI) +
    2 * navigator.languages.includes(lang) +
    /premium|enhanced/.test(voiceURI);
  return voices.sort((one, other) => merit(other) - merit(one))[0];
}

function setDuck(level) {
  clearTimeout(duckTimer);
  if (duck) glide(duck, level, 0.4);
}

/** Stops both voices, and brings the ambience back up. */
export function hush() {
  if (utterances.length) speech.cancel();
  utterances = [];
  reciting?.stop();
  reciting = null;
  setDuck(1);
}

/** Says the lines in place of any still being said. Returns whether there is a local voice for them. */
export function speak(lines, language) {
  hush();
  const voice = speech && localVoice(language);
  if (!voice) return false;
  utterances = [lines].flat().filter(Boolean).map((line) => new SpeechSynthesisUtterance(line));
  for (const utterance of utterances) {
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.95 });
    utterance.onstart = () => {
      if (!utterances.includes(utterance)) return;
      setDuck(DUCKED);
      // Some engines never report the end.
      duckTimer = setTimeout(() => setDuck(1), 3000 + 120 * utterance.text.length);
    };
    utterance.onend = utterance.onerror = () => {
      if (utterance === utterances[utterances.length - 1]) setDuck(1);
    };
    speech.speak(utterance);
  }
  return true;
}

export const isRunning = () => context?.state === "running";

/** Resolves to the clip that these bytes hold. */
export const decode = (bytes) => context.decodeAudioData(bytes);

/** Plays a clip, and leaves the ambience ducked until hush(). One that cannot sound now is dropped. */
export async function recite(clip) {
  if (!isRunning()) return;
  const source = (reciting = context.createBufferSource());
  source.buffer = clip;
  source.connect(output);
  setDuck(DUCKED);
  source.start();
  // A device that falls asleep never reports the end, and must not go on with the clip when it wakes.
  await new Promise((ended) => {
    source.onended = ended;
    setTimeout(ended, 1000 * (clip.duration + 1));
  });
  source.disconnect();
}

/** Stops the ambience, the cues and the voice. */
export function silence() {
  hush();
  wantedAmbience = null;
  changeAmbience(0.1);
  cues.forEach((cue) => close(cue, 0.1));
  cues.clear();
}
