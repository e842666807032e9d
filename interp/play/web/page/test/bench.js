// Times the page in Chromium, with its CPU slowed four times.
import { browser, phone, settled } from "./browser.js";
import { publish } from "./program.js";

const url = publish("bench", "--seed", "1");
const page = await (await browser.newContext(phone)).newPage();
await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
await page.goto(url);
await settled(page);
console.log(`first question: ${Math.round(await page.evaluate(() => performance.now()))} ms`);

const times = await page.evaluate(async () => {
  const taken = [];
  const busy = () => document.querySelector('.asking[aria-busy="true"]');
  while (taken.length < 1100) {
    const start = performance.now();
    document.querySelector("[data-option]").click();
    do await new Promise(requestAnimationFrame);
    while (busy());
    await new Promise((drawn) => setTimeout(drawn));
    taken.push(performance.now() - start);
  }
  return taken;
});
for (const from of [0, 100, 1000]) {
  const hundred = times.slice(from, from + 100).sort((a, b) => a - b);
  console.log(`answers ${from + 1} to ${from + 100}: median ${Math.round(hundred[50])} ms, 95th percentile ${Math.round(hundred[95])} ms`);
}
await browser.close();
