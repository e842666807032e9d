// Times the workshop on a copy of the barrow: from a key to its fault, and from a key to the next frame.
import { browser, desktop } from "./browser.js";
import { publish } from "./program.js";
import { begin, checked } from "./workshop.js";

const median = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];
const report = (what, times) => console.log(`${what}: median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`);

const page = await begin(await browser.newContext(desktop), publish("workshop", "--workshop"), /Barrow/);
await page.evaluate(() => {
  window.keyTimes = [];
  addEventListener("keydown", ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => window.keyTimes.push(performance.now() - timeStamp))),
  );
});
const typeAndReport = async (where) => {
  await page.evaluate(() => window.keyTimes.splice(0));
  await page.keyboard.type("The quick brown fox jumps over the lazy dog, and then does so again.", { delay: 110 });
  report(`A key is drawn in ${where}`, await page.evaluate(() => window.keyTimes));
  await checked(page);
};

await page.locator(".part.within").nth(3).click();
await page.getByLabel("Description").first().click();
await typeAndReport("a form");

await page.getByRole("button", { name: "Edit as text" }).click();
await page.keyboard.press("End");
const waits = [];
for (let i = 0; i < 10; i++) {
  await page.keyboard.insertText("\nwrong = ");
  await checked(page);
  const began = performance.now();
  await page.keyboard.type("1");
  await page.waitForFunction(
    () => document.querySelector(".faults").textContent.includes('"wrong"') && document.querySelector(".cm-lintRange"),
  );
  waits.push(performance.now() - began);
  for (const key of ["Shift+Home", "Backspace", "Backspace"]) await page.keyboard.press(key);
  await checked(page);
}
report("A fault is underlined", waits);
await page.keyboard.type(" # ");
await typeAndReport("the editor");
await browser.close();
