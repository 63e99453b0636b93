// One way to drive each browser engine as the system ships it. Playwright drives only its own Firefox and WebKit.
import { spawn } from "node:child_process";
import { chromium, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findBrowser } from "./browsers.js";
import { listen } from "./server.js";

export interface Tab {
  goto(url: string): Promise<unknown>;
  /** Runs a function in the page. Its argument and result travel as JSON. */
  evaluate(script: (argument) => unknown, argument?: unknown): Promise<unknown>;
  close(): Promise<unknown>;
}

const tabOf = (page, browser): Tab => ({
  goto: (url) => page.goto(url),
  evaluate: (script, argument) => page.evaluate(script, argument),
  close: () => browser.close(),
});

async function openChromium(): Promise<Tab> {
  const browser = await chromium.launch({ executablePath: findBrowser("chromium"), args: ["--disable-gpu"] });
  return tabOf(await browser.newPage(), browser);
}

async function openFirefox(): Promise<Tab> {
  const executablePath = findBrowser("firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  return tabOf((await browser.pages())[0], browser);
}

async function openWebKit(): Promise<Tab> {
  const { origin, close: freePort } = await listen(() => {});
  freePort();
  const driver = spawn(
    findBrowser("a virtual display"),
    ["--auto-servernum", findBrowser("webkit"), `--port=${new URL(origin).port}`, "--host=127.0.0.1"],
    {
      // A group of its own, so that the display and the browser end with it.
      detached: true,
      stdio: "ignore",
      // Inlining takes WebKit's compiler seconds on each page, far longer than these small fits take.
      env: { ...process.env, JSC_useOMGInlining: "0" },
    },
  );
  const end = () => process.kill(-driver.pid);
  const send = async (method: string, path: string, body?: object) => {
    const response = await fetch(origin + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 60_000 });
    const session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
    return {
      goto: (url) => send("POST", `${session}/url`, { url }),
      evaluate: (script, argument) =>
        send("POST", `${session}/execute/sync`, {
          script: `return (${script})(arguments[0])`,
          args: [argument],
        }),
      close: () => send("DELETE", session).finally(end),
    };
  } catch (error) {
    end();
    throw error;
  }
}

export const engines = { Chromium: openChromium, Firefox: openFirefox, WebKit: openWebKit };
