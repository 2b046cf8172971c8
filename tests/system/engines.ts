// Firefox and WebKit behind the same few calls. Puppeteer drives the one, and WebDriver the other.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { launchBrowser } from "../../scripts/lib/browsers.mjs";
import { findProgram } from "../../scripts/lib/shell.mjs";
import { strangersEnvironment } from "../consumers/outside.ts";

const size = { width: 1280, height: 1000 };

export async function startFirefox() {
  const browser = await launchBrowser("firefox");
  const page = await browser.newPage();
  await page.setViewport(size);
  return {
    visit: (url) => page.goto(url),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

/** WebKitGTK has no headless mode, so its driver runs on a virtual screen. */
async function startWebKitDriver() {
  for (const program of ["xvfb-run", "WebKitWebDriver"]) {
    if (!findProgram(program)) throw new Error(`${program} is missing. See .ci/packages/hosts.txt.`);
  }
  const home = mkdtempSync(join(tmpdir(), "perceptron-webkit-"));
  const port = await findFreePort("127.0.0.1");
  const screen = ["--auto-servernum", `--server-args=-screen 0 ${size.width}x${size.height}x24`];
  // In a process group of its own, so that one signal ends the screen, the driver and the browser.
  const group = spawn("xvfb-run", [...screen, "WebKitWebDriver", `--port=${port}`, "--host=127.0.0.1"], {
    detached: true,
    stdio: ["ignore", "ignore", "pipe"],
    // A session bus would start desktop services that outlive the group.
    env: {
      PATH: strangersEnvironment.PATH,
      HOME: home,
      TMPDIR: home,
      LANG: "C.UTF-8",
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
    },
  });
  let log = "";
  group.stderr.on("data", (text) => {
    log += text;
  });
  const exited = once(group, "exit");
  return {
    url: `http://127.0.0.1:${port}`,
    exited,
    log: () => log,
    async stop() {
      if (group.exitCode === null) process.kill(-group.pid);
      await exited;
      rmSync(home, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}

export async function startWebKit() {
  const server = await startWebKitDriver();
  try {
    await waitForServer(server.url, 120_000, server.exited);
    const driver = WebDriver.createSession(new Executor(new HttpClient(server.url)), new Capabilities());
    await driver.manage().window().setRect(size);
    return {
      visit: (url) => driver.get(url),
      evaluate: (script, ...values) => driver.executeScript(script, ...values),
      click: (x, y) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
      close: () => driver.quit().finally(server.stop),
    };
  } catch (cause) {
    await server.stop();
    throw new Error(`WebKit did not start.\n${server.log()}`, { cause });
  }
}
