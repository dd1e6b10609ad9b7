// Stand-ins for speech, sound and media keys, which a headless browser lacks. They follow the
// rules of iOS, which are the strictest.

export const LOCAL = ["zh-CN", "en-GB"].map((lang) => ({
  name: lang,
  voiceURI: lang,
  lang,
  localService: true,
  default: true,
}));

/** Returns everything that was spoken, each as "voice: text". */
export const said = (page) =>
  page.evaluate(() => window.said.map(({ text, voice }) => `${voice.name}: ${text}`));

/** Turns "Read moves aloud" on, as an earlier visit would have. */
export const storeReadAloud = (page) =>
  page.addInitScript(() =>
    localStorage.setItem("slidepath.settings", JSON.stringify({ version: 1, readAloud: true })),
  );

export const fakeSound = (page, voices, { soundNeedsGesture = false } = {}) =>
  page.addInitScript(install, { voices, soundNeedsGesture });

function install({ voices, soundNeedsGesture }) {
  const isInGesture = () =>
    window.event?.isTrusted &&
    ["click", "change", "keydown", "touchend"].includes(window.event.type);
  const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

  let isSpeechLocked = true;
  let current = null;
  window.said = [];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  const speech = {
    getVoices: () => voices,
    pending: false,
    get speaking() {
      return current !== null;
    },
    cancel: () => window.endSpeech("interrupted"),
    speak(utterance) {
      if (isInGesture()) isSpeechLocked = false;
      if (isSpeechLocked) return;
      if (utterance.text === "") {
        setTimeout(() => utterance.onend?.({}));
        return;
      }
      current = utterance;
      window.said.push(utterance);
      setTimeout(() => utterance.onstart?.({}));
    },
  };
  Object.defineProperty(window, "speechSynthesis", { value: speech });
  /** An utterance lasts until the test ends it, with an error code or without. */
  window.endSpeech = (error) => {
    const utterance = current;
    current = null;
    if (error) utterance?.onerror({ error });
    else utterance?.onend({});
  };

  let isSoundLocked = soundNeedsGesture;
  window.Audio = function (src) {
    window.track = this;
    Object.assign(this, { src, paused: true });
    this.pause = () => {
      this.paused = true;
    };
    this.play = async () => {
      if (isInGesture()) isSoundLocked = false;
      if (isSoundLocked) throw new DOMException("", "NotAllowedError");
      this.paused = false;
    };
  };
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    if (blob.type === "audio/wav") window.trackFile = blob;
    return createObjectURL(blob);
  };

  window.keys = {};
  navigator.mediaSession.setActionHandler = (action, handler) => {
    window.keys[action] = handler;
  };
  /** WebKit sends `pause` as a "call" or a "lock" begins, and `play` as it ends. */
  window.interrupt = async (cause) => {
    window.keys.pause();
    if (cause === "call") window.track.paused = true;
    else document.dispatchEvent(new Event("visibilitychange"));
    await sleep(500);
    window.track.paused = false;
    window.keys.play();
    await sleep(500);
  };
}
