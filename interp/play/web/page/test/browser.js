// What the tests and the benchmark share: a norn that is built afresh, and Chromium.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const work = mkdtempSync(join(tmpdir(), "norn-page-"));
process.on("exit", () => rmSync(work, { recursive: true, force: true }));
execFileSync("go", ["build", "-o", `${work}/`, "norn/cmd/norn"]);

export const norn = (args, input = "") =>
  execFileSync(join(work, "norn"), args, {
    input,
    cwd: work,
    encoding: "utf8",
    stdio: "pipe",
    env: { ...process.env, XDG_DATA_HOME: work },
  });

export function write(files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(work, name)), { recursive: true });
    writeFileSync(join(work, name), content);
  }
}

/** Publishes one file, and returns its address. */
export function publish(name, ...flags) {
  norn(["publish", `${name}.html`, ...flags]);
  return pathToFileURL(join(work, `${name}.html`)).href;
}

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
