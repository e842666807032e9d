// What the tests and the benchmark do in Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chromium } from "playwright-core";

export const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
export const phone = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1360, height: 820 } };

export const settled = (page) => page.waitForSelector('.asking[aria-busy="false"]');

export async function visit(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await settled(page);
  return page;
}

export async function tap(page, selector) {
  await page.locator(selector).first().click();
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
