// The page's entry point. It loads the language and the `rules` wasm module, creates the `App`,
// connects it to the browser (address, keys, paste, storage, service worker), and renders `Page`.

import { render, type VNode } from "preact";
import { speakWhenAsked } from "./app/aloud";
import { App } from "./app/app";
import { followAddress } from "./app/history";
import { causeOf } from "./core/cause";
import { loadCore, missingFeature } from "./core/load";
import { SolverClient } from "./engine/client";
import { connectToWorker } from "./engine/connect";
import { storeNeededPictures } from "./entry/needed-pictures";
import { acceptPasteAndDrop } from "./entry/paste";
import { adoptLanguage, texts } from "./locales";
import { loadPhotos } from "./pictures/load-photos";
import { persistWhen } from "./platform/keeping";
import { workOffline } from "./platform/offline";
import { Settings } from "./platform/settings";
import { localStore, readStored, settingsStore } from "./platform/store";
import { stayAwakeWhile } from "./platform/wake";
import { listenToKeys } from "./views/game/shortcuts";
import { Page } from "./views/shell/Page";
import { Unavailable } from "./views/shell/Unavailable";

/** Starts the app and returns its root view, or a view that says why it cannot start. */
async function start(): Promise<VNode> {
  const missing = missingFeature();
  if (missing) return <Unavailable notice={{ kind: "unsupported", missing }} />;
  try {
    await loadCore();
    const solver = new SolverClient(connectToWorker);
    const app = new App({
      solver,
      settings: new Settings(settingsStore),
      storage: localStore,
      seed: () => Math.floor(Math.random() * 2 ** 32),
    });
    const saveGame = await followAddress(app);
    const { session, tileImages } = app.game;
    session.strategy.subscribe(({ hasCompleteTable }) => hasCompleteTable || solver.warmUp());
    loadPhotos(tileImages);
    listenToKeys(app);
    acceptPasteAndDrop(app);
    storeNeededPictures(app);
    persistWhen(() => app.results.sizes.value.length > 0 || tileImages.photo.value !== undefined);
    // Keep the screen on during a solution, lesson or watch, when the user's hands are on their own
    // puzzle. This reads `upcoming`, which changes at every step, instead of `isGuiding`, because a
    // refused wake lock is requested again only when a signal changes.
    stayAwakeWhile(
      () =>
        session.upcoming.value.length > 0 ||
        app.lesson.value !== undefined ||
        app.watch.value !== undefined,
    );
    speakWhenAsked(app);
    workOffline(app.update, saveGame);
    return <Page app={app} />;
  } catch (error) {
    return <Unavailable notice={{ kind: "load-failed", cause: causeOf(error) }} />;
  }
}

// index.html shows #boot until the page is drawn, and public/boot.js reports an uncaught error
// there.
const loading = document.querySelector("#boot .loading");
const languageReady = adoptLanguage(readStored(settingsStore).language).then(() =>
  loading?.replaceChildren(texts.loading),
);
Promise.all([start(), languageReady])
  .then(([page]) => {
    render(page, document.getElementById("app") ?? document.body);
    document.getElementById("boot")?.remove();
  })
  .catch(reportError);
