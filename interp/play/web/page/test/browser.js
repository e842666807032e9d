// What the tests and the benchmark do in Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chromium } from "playwright-core";

export const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1360, height: 820 } };

export const settled = (page) => page.waitForSelector('.asking[aria-busy="false"]');

export async function visit(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await settled(page);
  return page;
}

/** Taps the middle of something, by its position on the screen, so that whatever covers it takes the tap. */
export async function tap(page, target) {
  const thing = (typeof target === "string" ? page.locator(target) : target).first();
  await thing.waitFor();
  await thing.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await thing.boundingBox();
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  await (touch ? page.touchscreen.tap(x + width / 2, y + height / 2) : page.mouse.click(x + width / 2, y + height / 2));
  await page.waitForTimeout(touch ? 30 : 0); // A browser makes a click of a touch a moment later.
  await settled(page);
}

export async function type(page, line) {
  await page.fill("#line", line);
  await page.press("#line", "Enter");
  await settled(page);
}

export async function menu(page, item) {
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: item, exact: true }).click();
}

export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return readFileSync(await download.path(), "utf8");
}

export async function exported(page) {
  const file = await downloaded(page, () => menu(page, "Export the save"));
  await page.keyboard.press("Escape");
  return file;
}

export const usual = "[data-question] > :is(.choices, .words) > .usual";
export const question = (page) => page.getAttribute("[data-question]", "data-question");
export const position = (file) => (({ snapshot, tape }) => ({ snapshot, tape }))(JSON.parse(file));
export const upload = (page, label, content) =>
  page.getByLabel(label).setInputFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(content) });

/** Runs a test in a browser of its own, which must meet no error and ask nothing of another host. */
export function inBrowser(name, options, body) {
  test(name, async () => {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    const troubles = [];
    context.on("weberror", (error) => troubles.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
    context.on("request", (request) => /^(file|blob|data|http:\/\/localhost):/.test(request.url()) || troubles.push(request.url()));
    await body(context).finally(() => context.close());
    assert.deepEqual(troubles, []);
  });
}

/** Waits until the browser has fetched a site that has been published again. */
export const updated = (page) =>
  page.evaluate(async () => {
    const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });

export async function reload(page) {
  await page.reload();
  await settled(page);
}
