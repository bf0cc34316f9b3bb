// Starts Chromium, with WebGL drawn in software.
import { execSync } from "node:child_process";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 560, height: 760 } };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

export function launch(...args) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...args],
  });
}
