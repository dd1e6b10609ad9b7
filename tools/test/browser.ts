// Finds the browsers that the tests drive, and installs those that are missing.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { run, runTool, succeeds, TaskError } from "../build/commands.ts";

const COMMANDS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

function onPath(commands: string[]): string[] {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return commands.flatMap((command) => folders.map((folder) => join(folder, command)));
}

function candidates(): string[] {
  const { PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsRoots = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA];
  return [
    ...onPath(COMMANDS),
    "/opt/google/chrome/chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ...windowsRoots.flatMap((root) =>
      root ? [join(root, "Google/Chrome/Application/chrome.exe")] : [],
    ),
    chromium.executablePath(),
  ];
}

/** Returns the path in the environment variable, or else the first of `paths` that exists. */
function find(variable: string, paths: string[]): string | undefined {
  const chosen = process.env[variable];
  if (chosen && !existsSync(chosen)) {
    throw new TaskError(`${variable} names ${chosen}, which does not exist`);
  }
  return chosen || paths.find((path) => existsSync(path));
}

/** Returns the path of Chromium or Chrome, if either is installed. */
export function findBrowser(): string | undefined {
  return find("CHROME_PATH", candidates());
}

export function ensureBrowser(): void {
  if (findBrowser()) return;
  console.log("Found no Chromium or Chrome, so installing Chromium. CHROME_PATH can name one.");
  if (installDebianPackages("chromium")) return;
  runTool("playwright", ["install", "--no-shell", "chromium"]);
}

export function findFirefox(): string | undefined {
  const onMac = "/Applications/Firefox.app/Contents/MacOS/firefox";
  return find("FIREFOX_PATH", [...onPath(["firefox-esr", "firefox"]), onMac]);
}

export function ensureFirefox(): void {
  if (findFirefox() || installDebianPackages("firefox-esr")) return;
  throw new TaskError("found no Firefox: install it, or name it in FIREFOX_PATH");
}

/** The paths of the programs that run WebKitGTK without a screen. */
interface WebKitPrograms {
  browser: string;
  driver: string;
  xvfb: string;
}

function findMiniBrowser(): string | undefined {
  // Debian keeps it in a folder named for the processor, such as /usr/lib/x86_64-linux-gnu.
  const byProcessor = readdirSync("/usr/lib").map((folder) => join("/usr/lib", folder));
  const folders = ["/usr/libexec", "/usr/lib", ...byProcessor];
  const paths = ["webkit2gtk-4.1", "webkitgtk-6.0"].flatMap((library) =>
    folders.map((folder) => join(folder, library, "MiniBrowser")),
  );
  return find("WEBKIT_PATH", paths);
}

/** Returns WebKitGTK's browser, its driver and Xvfb, if all three are installed. */
export function findWebKit(): WebKitPrograms | undefined {
  if (process.platform !== "linux") return undefined;
  const browser = findMiniBrowser();
  const driver = onPath(["WebKitWebDriver"]).find((path) => existsSync(path));
  const xvfb = onPath(["Xvfb"]).find((path) => existsSync(path));
  return browser && driver && xvfb ? { browser, driver, xvfb } : undefined;
}

export function ensureWebKit(): void {
  if (process.platform !== "linux") {
    console.warn("WebKitGTK runs only on Linux, so the tests in WebKit are skipped.");
    return;
  }
  if (!findWebKit()) installDebianPackages("webkit2gtk-driver", "xvfb");
  if (findWebKit()) return;
  throw new TaskError(
    "found no WebKit: install WebKitWebDriver, Xvfb and MiniBrowser, which WEBKIT_PATH can name",
  );
}

/**
 * Whether this is Debian itself. Ubuntu's browser packages only wrap snaps, which containers cannot
 * run.
 */
function isDebian(): boolean {
  const release = "/etc/os-release";
  return existsSync(release) && /^ID=debian$/m.test(readFileSync(release, "utf8"));
}

function installDebianPackages(...names: string[]): boolean {
  const isRoot = process.getuid?.() === 0;
  if (!isDebian() || !(isRoot || succeeds("sudo", ["--non-interactive", "true"]))) return false;

  const apt = (args: string[]): void => {
    const command = ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...args];
    if (isRoot) run("env", command);
    else run("sudo", ["env", ...command]);
  };
  try {
    apt(["update"]);
    apt(["-o", "DPkg::Lock::Timeout=120", "install", "--no-install-recommends", ...names]);
    return true;
  } catch (error) {
    console.warn(`Debian's ${names.join(" and ")} could not be installed. ${error}`);
    return false;
  }
}
