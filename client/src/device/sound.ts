import { recall, remember } from "./storage";

// Notes in hertz, played one after another.
const TUNES = { turn: [659, 880], hurry: [880, 880, 880], win: [523, 659, 784, 1047, 1319] };
const NOTE_SECONDS = 0.11;
const CARD_SOUND_SECONDS = 0.07;

let audio: AudioContext | undefined;
let interrupted = false;
let muted = recall("muted", false);

export function isMuted(): boolean {
  return muted;
}

export function setMuted(now: boolean) {
  muted = now;
  remember("muted", now);
}

/** Browsers let a page make sound only once it has been touched, and iOS stops it at a lock. */
export function enableSound() {
  // A drag ends in no click, and a question may stop a click from bubbling.
  for (const gesture of ["click", "pointerup", "keydown"]) {
    addEventListener(gesture, wakeByGesture, { capture: true });
  }
  document.addEventListener("visibilitychange", () => document.hidden || resume());
}

function wakeByGesture() {
  if (muted) return;
  // After an interruption iOS may refuse to resume, or say that it has and stay silent.
  if (!audio || interrupted || audio.state === "interrupted") {
    audio?.close().catch(() => {});
    const fresh = new AudioContext();
    fresh.onstatechange = () => {
      if (fresh.state === "interrupted") interrupted = true;
    };
    audio = fresh;
    interrupted = false;
  }
  resume();
}

function resume() {
  if (!muted) audio?.resume().catch(() => {});
}

export function sound(tune: keyof typeof TUNES) {
  if (muted || !audio || audio.state === "interrupted") return;
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.12, start, 0.005);
    volume.gain.setTargetAtTime(0, start + 0.04, 0.09);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.7);
  }
}

/** A card landing on felt: a short burst of muffled noise. */
export function cardSound() {
  if (muted || !audio || audio.state === "interrupted") return;
  const { sampleRate } = audio;
  const buffer = new AudioBuffer({
    length: Math.round(sampleRate * CARD_SOUND_SECONDS),
    sampleRate,
  });
  const samples = buffer.getChannelData(0);
  for (const at of samples.keys()) {
    samples[at] = (Math.random() - 0.5) * 0.3 * (1 - at / samples.length) ** 3;
  }
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const felt = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1800 });
  noise.connect(felt).connect(audio.destination);
  noise.start();
}
