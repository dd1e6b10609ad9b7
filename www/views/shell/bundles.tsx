// The views that are not in the first download. They come in three bundles: coaching, entering a
// puzzle, and extras. Each view is drawn once its bundle and its wasm module have arrived.

import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { loadOnce } from "../../core/download";
import { mayPrefetch } from "../../platform/offline";
import { Placeholder, type Placement } from "./Placeholder";

type Load<Result> = () => Promise<Result>;

const coach = loadOnce(() => import("../coach/bundle"));
const entry = loadOnce(() => import("../entry/bundle"));
const extras = loadOnce(() => import("./extras"));

/** Each of these gives a bundle once a wasm module that some of its views call has loaded too. */
const coachWithLessons = () => withWasm(coach, (bundle) => bundle.loadLessons());
const coachWithParser = () => withWasm(coach, (bundle) => bundle.loadParser());
const entryWithParser = () => withWasm(entry, (bundle) => bundle.loadParser());
const extrasWithParser = () => withWasm(extras, (bundle) => bundle.loadParser());

async function withWasm<Bundle>(
  loadBundle: Load<Bundle>,
  loadWasm: (bundle: Bundle) => Promise<void>,
): Promise<Bundle> {
  const bundle = await loadBundle();
  await loadWasm(bundle);
  return bundle;
}

/** Loads each lazy view, for `prefetchBundles`. */
const loaders: Load<void>[] = [];

/**
 * Counts presses of "Try again". One press retries every view on show, such as a lesson's panel and
 * its marks.
 */
const retries = signal(0);

/** Makes a component that draws the bundle's view of that name, and a placeholder until it can. */
function lazy<Name extends string, Props extends object>(
  bundle: Load<Record<NoInfer<Name>, FunctionComponent<NoInfer<Props>>>>,
  name: Name,
  placement: Placement,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();

  async function load(): Promise<void> {
    loaded.value = (await bundle())[name];
  }
  loaders.push(load);

  return (props) => {
    const [failed, setFailed] = useState(false);
    useLayoutEffect(() => {
      setFailed(false);
      load().catch(() => setFailed(true));
    }, [retries.value]);

    const View = loaded.value;
    if (View) return <View {...props} />;
    return <Placeholder placement={placement} failed={failed} onRetry={() => retries.value++} />;
  };
}

export const ReviewPanel = lazy(coach, "ReviewPanel", "panel");
export const ReviewSummary = lazy(coach, "ReviewSummary", "inline");
export const LessonPanel = lazy(coachWithLessons, "LessonPanel", "panel");
export const LessonMarks = lazy(coachWithLessons, "LessonMarks", "overlay");
export const PracticePage = lazy(coachWithLessons, "PracticePage", "panel");
export const ResultsPage = lazy(coach, "ResultsPage", "panel");
export const CheckPage = lazy(coachWithParser, "CheckPage", "panel");
export const HowItWorksPage = lazy(coachWithLessons, "HowItWorksPage", "panel");
export const Stats = lazy(coach, "Stats", "inline");

export const EntryScreen = lazy(entryWithParser, "EntryScreen", "screen");
export const PhotoPage = lazy(entry, "PhotoPage", "panel");
export const WatchBar = lazy(entry, "WatchBar", "inline");
export const Viewfinder = lazy(entry, "Viewfinder", "overlay");

export const QrCode = lazy<"QrCode", { link: string }>(extras, "QrCode", "inline");
export const Notations = lazy(extras, "Notations", "inline");
export const Remedies = lazy(extrasWithParser, "Remedies", "inline");
export const VariantObstacle = lazy(extrasWithParser, "VariantObstacle", "inline");
// The earlier puzzles may be variants, which only the text parser can open.
export const EarlierPage = lazy(extrasWithParser, "EarlierPage", "panel");
export const ShortcutsPage = lazy(extras, "ShortcutsPage", "panel");

/** Loads every view, one at a time, so that none shows its placeholder when it is first opened. */
async function prefetchBundles(): Promise<void> {
  // A view that fails here is tried again, and the failure reported, when it is drawn.
  for (const load of loaders) await load().catch(() => undefined);
}

mayPrefetch.subscribe((isAllowed) => {
  // Safari has no `requestIdleCallback`.
  if (isAllowed) (window.requestIdleCallback ?? setTimeout)(prefetchBundles);
});
