// Times the page at a phone's size: `npm run bench [-- EARLIER]`, where EARLIER is another build of norn to set beside it.
// Chromium cannot slow a worker by itself, so the whole browser is held to a share of the clock.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { browser, phone, settled, type } from "./browser.js";
import { publish, work } from "./program.js";

const slowness = Number(process.env.SLOW ?? 2);
const pages = { today: publish("today", "--seed", "1") };
if (process.argv[2]) {
  execFileSync(process.argv[2], ["publish", join(work, "earlier.html"), "--seed", "1"]);
  pages.earlier = `file://${work}/earlier.html`;
}

/** Stops and starts the processes that run pages and their workers, and returns a function that lets them go. */
async function slow() {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const signal = (name) => `for (const id of [${ids}]) try { process.kill(id, "${name}") } catch {}`;
  const wait = (ms) => `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${ms})`;
  const brake = new Worker(`for (;;) { ${signal("SIGSTOP")}; ${wait(3 * (slowness - 1))}; ${signal("SIGCONT")}; ${wait(3)} }`, {
    eval: true,
  });
  return async () => {
    await brake.terminate();
    await new Promise((resolve) => new Worker(signal("SIGCONT"), { eval: true }).on("exit", resolve));
  };
}

/** Runs in the page, and returns the time at which something has been drawn. */
async function drawn(selector) {
  while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return performance.now();
}

const answers = async (count) => {
  const taken = [];
  while (taken.length < count) {
    await new Promise((read) => setTimeout(read, 700)); // A player reads, while the dice fall.
    const start = performance.now();
    document.querySelector(".choice.usual").click();
    do await new Promise(requestAnimationFrame);
    while (document.querySelector('.asking[aria-busy="true"]'));
    await new Promise((painted) => setTimeout(painted));
    taken.push(performance.now() - start);
  }
  return taken;
};

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

async function measure(url) {
  const context = await browser.newContext(phone);
  const page = await context.newPage();
  await page.goto(`file://${work}/`); // The page then opens in a process that is slowed already.
  const release = await slow();
  const times = {};
  await page.goto(url, { waitUntil: "commit" });
  times["first question"] = await page.evaluate(drawn, "[data-option]");
  times["engine ready"] = await page.evaluate(drawn, '.asking[aria-busy="false"]');
  for (const line of ["", "force 6 6", "meet trolls"]) await type(page, line);
  const asked = await page.evaluate(() => document.querySelector(".tools button:nth-child(2)").click() ?? performance.now());
  times["first odds"] = (await page.evaluate(drawn, ".prospect, .choice.best")) - asked;
  await page.evaluate(drawn, ".choice.best");
  times.answer = median(await page.evaluate(answers, 40));
  await page.reload({ waitUntil: "commit" });
  times["game on return"] = await page.evaluate(drawn, "[data-option]");
  await settled(page);
  await release();
  await context.close();
  return times;
}

const runs = Object.fromEntries(Object.keys(pages).map((name) => [name, []]));
for (let round = 0; round < 3; round++) for (const [name, url] of Object.entries(pages)) runs[name].push(await measure(url));
const medians = (all) => Object.fromEntries(Object.keys(all[0]).map((what) => [what, Math.round(median(all.map((one) => one[what])))]));
console.table(Object.fromEntries(Object.entries(runs).map(([name, all]) => [name, medians(all)])));
await browser.close();
