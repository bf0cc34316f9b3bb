// Starts Chromium or Firefox, with WebGL drawn in software.
import { execSync } from "node:child_process";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";

export const DESKTOP = { viewport: { width: 560, height: 760 } };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

const find = (program) => execSync(`command -v ${program}`, { encoding: "utf8" }).trim();

export function launch(...args) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? find("chromium"),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...args],
  });
}

/** Playwright's pages are never hidden, so Puppeteer drives this one, in a window. It needs a display. */
export function launchHeaded(...args) {
  return puppeteer.launch({
    executablePath: process.env.CHROMIUM ?? find("chromium"),
    headless: false,
    defaultViewport: DESKTOP.viewport,
    args: ["--no-sandbox", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...args],
    ignoreDefaultArgs: [
      "--disable-background-timer-throttling",
      "--disable-backgrounding-occluded-windows",
      "--disable-renderer-backgrounding",
    ],
  });
}

/**
 * Playwright drives only its own patched Firefox, so Puppeteer drives this one. It has WebGL only in
 * a window, and needs a display. With no DNS it can reach no outside host.
 */
export function launchFirefox() {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? find("firefox-esr"),
    headless: false,
    defaultViewport: DESKTOP.viewport,
    extraPrefsFirefox: { "webgl.force-enabled": true, "network.dns.disabled": true, "network.proxy.type": 0 },
  });
}
