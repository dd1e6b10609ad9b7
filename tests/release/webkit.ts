// Drives WebKitGTK's MiniBrowser through Selenium. It has no headless mode, so it runs under Xvfb.
// Its automated sessions are private ones, which store what Safari's private tabs store.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, By, until, type WebDriver } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober";
import { DriverService } from "selenium-webdriver/remote";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { findWebKit } from "../../tools/test/browser";
import { type OpenTab, PATIENCE_MILLISECONDS, type Tab, WINDOW } from "./tab";

/** Runs a display and WebKit's driver for this suite. Each tab is a new browser. */
export function useWebKit(): OpenTab {
  const programs = findWebKit();
  let xvfb: ChildProcess;
  let service: DriverService;
  beforeAll(async () => {
    // With `-displayfd`, Xvfb picks a free display, and prints its number once it is ready.
    xvfb = spawn(programs.xvfb, ["-displayfd", "1", "-screen", "0", "1600x1200x24"]);
    const display = String(await once(xvfb.stdout, "data")).trim();
    const port = await findFreePort("127.0.0.1");
    service = new DriverService(programs.driver, {
      hostname: "127.0.0.1",
      port,
      args: [`--port=${port}`],
      env: { ...process.env, DISPLAY: `:${display}`, GDK_BACKEND: "x11" },
    });
    await service.start();
  });
  afterAll(async () => {
    await service?.kill();
    xvfb?.kill();
  });

  return async (url) => {
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await service.address())
      .withCapabilities({
        browserName: "MiniBrowser",
        "webkitgtk:browserOptions": { binary: programs.browser, args: ["--automation"] },
      })
      .build();
    onTestFinished(async () => {
      try {
        await expectNoErrors(driver);
      } finally {
        await driver.quit();
      }
    });
    await driver.manage().window().setRect(WINDOW);
    await driver.get(url);
    await driver.executeScript(collectErrors);
    return tabOf(driver);
  };
}

function tabOf(driver: WebDriver): Tab {
  const find = (xpath: string) =>
    driver.wait(until.elementLocated(By.xpath(xpath)), PATIENCE_MILLISECONDS);
  return {
    evaluate: (script, ...args) => driver.executeScript(script, ...args),
    click: (xpath) => find(xpath).click(),
    chooseFile: (xpath, path) => find(xpath).sendKeys(path),
    async reload() {
      await expectNoErrors(driver);
      await driver.navigate().refresh();
      await driver.executeScript(collectErrors);
    },
  };
}

/** Runs in the page. Classic WebDriver does not report uncaught errors, so the page lists them. */
function collectErrors(): void {
  window.uncaught = [];
  addEventListener("error", (event) => window.uncaught.push(event.message));
  addEventListener("unhandledrejection", (event) => window.uncaught.push(String(event.reason)));
}

async function expectNoErrors(driver: WebDriver): Promise<void> {
  expect(await driver.executeScript(() => window.uncaught)).toEqual([]);
}
