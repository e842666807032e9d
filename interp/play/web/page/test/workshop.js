// What the tests and the benchmark do in the workshop.
import { readFileSync } from "node:fs";

export const checked = (page) => page.waitForSelector('.faults[aria-busy="false"]');

export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

/** Opens a part or a file from the outline. */
export const openPart = (page, name) => page.locator(".part", { hasText: name }).first().click();

export async function answer(page, name) {
  await page.keyboard.type(name);
  await page.keyboard.press("Enter");
}

/** Opens the workshop, and begins a pack from one of its models. */
export async function begin(context, url, model) {
  const page = await context.newPage();
  await page.goto(url);
  await page.getByRole("button", { name: model }).first().click();
  await answer(page, "Salt and Reed");
  await checked(page);
  return page;
}

export async function verdict(page) {
  await checked(page);
  return page.locator(".faults summary").innerText();
}

/** Takes the pack away in some form, and returns the file. */
export async function takeAway(page, form) {
  await press(page, "Take it away");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: form }).click()]);
  await page.keyboard.press("Escape");
  return readFileSync(await download.path());
}
