// Choosing a voice from the lists that real browsers give.

import { expect, test } from "vitest";
import { chooseVoice } from "../../www/live/voices";

const voice = (voiceURI, lang, isDefault = false) => ({
  voiceURI,
  lang,
  localService: true,
  default: isDefault,
});

const SAFARI = [
  voice("com.apple.speech.synthesis.voice.Albert", "en-US", true),
  voice("com.apple.speech.synthesis.voice.BadNews", "en-US", true),
  voice("com.apple.eloquence.en-US.Eddy", "en-US", true),
  voice("com.apple.voice.compact.en-GB.Daniel", "en-GB", true),
  voice("com.apple.voice.compact.en-US.Samantha", "en-US", true),
  voice("com.apple.voice.compact.zh-HK.Sinji", "zh-HK", true),
  voice("com.apple.voice.compact.zh-CN.Tingting", "zh-CN", true),
];

test.each([
  ["en", "en-US", "Samantha"],
  ["en", "en-GB", "Daniel"],
  ["zh", "en-US", "Tingting"],
])("Safari reads %s to a user of %s in an ordinary voice, %s", (language, preferred, name) => {
  expect(chooseVoice(language, SAFARI, [preferred]).voiceURI).toContain(name);
});

test.each([
  ["en", ["deu-DE-f000", "eng-GB-f000", "eng-US-f000"]],
  ["en", ["", "eng-USA-default"]],
  ["zh", ["eng-US-f000", "zho-CN-f000"]],
  ["zh", ["zh_TW_#Hant", "zh_CN_#Hans"]],
])("Android's tags for %s are understood: %j", (language, tags) => {
  const voices = tags.map((tag) => voice(tag, tag));
  expect(chooseVoice(language, voices, ["en-US"])).toBe(voices.at(-1));
});

test("a default that the user really chose wins, and a novelty voice is better than none", () => {
  const voices = [voice("Samantha", "en-US"), voice("Karen", "en-AU", true)];
  expect(chooseVoice("en", voices, ["en-US"])).toBe(voices[1]);
  expect(chooseVoice("en", SAFARI.slice(0, 1), [])).toBe(SAFARI[0]);
});
