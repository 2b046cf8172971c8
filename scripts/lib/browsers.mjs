import { join } from "node:path";
import { lock } from "./lock.mjs";
import { announce, cache, fail, findProgram, run } from "./shell.mjs";

const browsers = {
  chrome: {
    programs: [
      "chromium",
      "chromium-browser",
      "google-chrome",
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ],
    debian: "chromium",
  },
  firefox: {
    programs: ["firefox", "firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox"],
    debian: "firefox-esr",
  },
};

/** @param {"chrome" | "firefox"} name */
async function download(name) {
  const { Browser, detectBrowserPlatform, install, resolveBuildId } = await import("@puppeteer/browsers");
  const browser = name === "chrome" ? Browser.CHROME : Browser.FIREFOX;
  const platform = detectBrowserPlatform() ?? fail(`Install ${name} and put it on PATH.`);
  const buildId = await resolveBuildId(browser, platform, "stable");
  const cacheDir = join(cache, "browsers");
  const release = lock(cacheDir);
  const installing = install({ browser, buildId, cacheDir, downloadProgressCallback: "default" });
  return (await installing.finally(release)).executablePath;
}

/** The path of the browser that is there, or of one newly installed. @param {"chrome" | "firefox"} name */
export async function useBrowser(name) {
  const { programs, debian } = browsers[name];
  const variable = `${name.toUpperCase()}_PATH`;
  if (
    !process.env[variable] &&
    !findProgram(...programs) &&
    process.getuid?.() === 0 &&
    findProgram("apt-get")
  ) {
    announce(`Installing ${debian}`);
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", debian, "fonts-dejavu-core"]);
  }
  const path =
    process.env[variable] ??
    findProgram(...programs) ??
    (await download(name).catch((error) =>
      fail(`Could not download ${name} (${error.message}). Install it, or set ${variable}.`),
    ));
  process.env[variable] = path;
  return path;
}

/**
 * Starts a headless browser that stays off the network.
 * @param {"chrome" | "firefox"} [name] @param {Record<string, unknown>} [preferences] For Firefox.
 */
export async function launchBrowser(name = "chrome", preferences = {}) {
  const { launch } = await import("puppeteer-core");
  const quiet = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    // Each new window would start two more pages, for an address bar that nobody sees.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
  ];
  return launch({
    browser: name,
    executablePath: await useBrowser(name),
    // Chromium's sandbox refuses to run as root.
    args: name === "chrome" ? [...quiet, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])] : [],
    // Puppeteer turns this off, and file:// would then work in tests where it fails for people.
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true, ...preferences },
    protocolTimeout: 600_000,
  });
}
