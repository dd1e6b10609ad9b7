// Builds an inaudible audio track. Browsers send media keys only to a page that is playing audio.

const SAMPLES_A_SECOND = 8000;

/** The track's length. Chromium sends no media keys for a track shorter than five seconds. */
const SECONDS = 10;

/** The tone's frequency, which is below the range of human hearing. */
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
  // The RIFF size counts everything after it: 36 more bytes of header, then the samples.
  const riffHeader = ["RIFF", Uint32Array.of(36 + bytes), "WAVE"];
  const formatChunk = [
    "fmt ",
    Uint32Array.of(16), // size of the rest of this chunk
    Uint16Array.of(1, 1), // PCM, one channel
    Uint32Array.of(SAMPLES_A_SECOND, 2 * SAMPLES_A_SECOND), // sample rate, bytes per second
    Uint16Array.of(2, 16), // bytes per sample, bits per sample
  ];
  const dataChunk = ["data", Uint32Array.of(bytes), samples];
  return new Blob([...riffHeader, ...formatChunk, ...dataChunk], { type: "audio/wav" });
}
