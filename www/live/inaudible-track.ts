// Builds the sound that the page plays in order to be given the media keys.

const SAMPLES_A_SECOND = 8000;

/** Chromium gives the keys to nothing shorter than five seconds. */
const SECONDS = 10;

/** Below the range of human hearing. */
const HERTZ = 10;

/** About -66 dB of full scale. Firefox takes a track under -72 dB for silence, and ignores it. */
const AMPLITUDE = 16;

/** Returns a 16-bit mono WAV file of a tone that is too low and too faint to hear. */
export function inaudibleTrack(): Blob {
  const samples = new Int16Array(SECONDS * SAMPLES_A_SECOND);
  for (let index = 0; index < samples.length; index++) {
    const seconds = index / SAMPLES_A_SECOND;
    samples[index] = Math.round(AMPLITUDE * Math.sin(2 * Math.PI * HERTZ * seconds));
  }
  const bytes = samples.byteLength;
  const [long, short] = [Uint32Array, Uint16Array];
  const format = [
    long.of(16),
    short.of(1, 1),
    long.of(SAMPLES_A_SECOND, 2 * SAMPLES_A_SECOND),
    short.of(2, 16),
  ];
  const header = ["RIFF", long.of(36 + bytes), "WAVEfmt ", ...format, "data", long.of(bytes)];
  return new Blob([...header, samples], { type: "audio/wav" });
}
