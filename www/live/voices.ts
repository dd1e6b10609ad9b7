// Chooses the voice that reads moves aloud.

/** How long to wait for the list of voices, which browsers load asynchronously. */
const VOICES_MILLISECONDS = 1000;

/**
 * Apple's sound effects and robotic voices. Safari translates their names, so this is matched
 * against `voiceURI`, which is an identifier in Safari and Firefox, and the name in Chrome.
 */
const NOVELTY =
  /\b(eloquence|Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good ?News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** Waits until the browser has listed its voices, or for a second if it lists none. */
export async function waitForVoices(): Promise<void> {
  if (speechSynthesis.getVoices().length > 0) return;
  await new Promise((resolve) => {
    speechSynthesis.onvoiceschanged = resolve;
    setTimeout(resolve, VOICES_MILLISECONDS);
  });
}

/**
 * Returns a voice's language and region as a standard tag, such as `en-US`. On Android, Chrome
 * gives `en_US` and Firefox gives `eng-US-f000`.
 */
export function tagOf(voice: SpeechSynthesisVoice): string {
  const [language = "", ...rest] = voice.lang.split(/[-_]/);
  const region = rest.find((part) => /^[A-Z]{2}$/.test(part));
  try {
    return new Intl.Locale(language, { region }).toString();
  } catch {
    return voice.lang;
  }
}

/**
 * Returns the best voice for a language such as `en`, considering only local voices, because
 * remote voices send the text to a server. `preferred` is the user's list of language tags.
 */
export function chooseVoice(
  language: string,
  voices: SpeechSynthesisVoice[],
  preferred: readonly string[],
): SpeechSynthesisVoice | undefined {
  // WebKit marks every voice as the default, so there the mark says nothing about the user's
  // choice.
  const isDefaultMeant = voices.some((voice) => !voice.default);
  const usualTag = `${language}-${new Intl.Locale(language).maximize().region}`;

  /** Ranks a voice: higher is better. Each criterion outweighs all the later ones together. */
  function score(voice: SpeechSynthesisVoice): number {
    let points = 0;
    if (!NOVELTY.test(voice.voiceURI)) points += 8;
    if (isDefaultMeant && voice.default) points += 4;
    if (preferred.includes(tagOf(voice))) points += 2;
    // This keeps a Cantonese voice, tagged `zh-HK`, from being picked for Mandarin by chance.
    if (tagOf(voice) === usualTag) points += 1;
    return points;
  }

  const usable = voices.filter(
    (voice) => voice.localService && tagOf(voice).split("-")[0] === language,
  );
  return usable.sort((first, second) => score(second) - score(first))[0];
}
