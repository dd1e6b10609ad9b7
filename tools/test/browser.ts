import { existsSync, readFileSync } from "node:fs";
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

/** The program that the variable names, or else the first of those paths that exists. */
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
  if (installDebianPackage("chromium")) return;
  runTool("playwright", ["install", "--no-shell", "chromium"]);
}

export function findFirefox(): string | undefined {
  const onMac = "/Applications/Firefox.app/Contents/MacOS/firefox";
  return find("FIREFOX_PATH", [...onPath(["firefox-esr", "firefox"]), onMac]);
}

export function ensureFirefox(): void {
  if (findFirefox() || installDebianPackage("firefox-esr")) return;
  throw new TaskError("found no Firefox: install it, or name it in FIREFOX_PATH");
}

/** Ubuntu is left out: its package only wraps a snap, which containers cannot run. */
function isDebian(): boolean {
  const release = "/etc/os-release";
  return existsSync(release) && /^ID=debian$/m.test(readFileSync(release, "utf8"));
}

function installDebianPackage(name: string): boolean {
  const isRoot = process.getuid?.() === 0;
  if (!isDebian() || !(isRoot || succeeds("sudo", ["--non-interactive", "true"]))) return false;

  const apt = (args: string[]): void => {
    const command = ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...args];
    if (isRoot) run("env", command);
    else run("sudo", ["env", ...command]);
  };
  try {
    apt(["update"]);
    apt(["-o", "DPkg::Lock::Timeout=120", "install", "--no-install-recommends", name]);
    return true;
  } catch (error) {
    console.warn(`Debian's ${name} could not be installed. ${error}`);
    return false;
  }
}
