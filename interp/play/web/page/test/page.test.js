import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import {
  browser,
  desktop,
  downloaded,
  exported,
  inBrowser,
  menu,
  phone,
  position,
  question,
  settled,
  tap,
  type,
  updated,
  upload,
  visit,
} from "./browser.js";
import { norn, publish, serve, work, write } from "./program.js";

after(() => browser.close());

const all = publish("all", "--seed", "3");
const inTerminal = (name) => readFileSync(join(work, "saves", `${name}.json`), "utf8");

async function looksRight(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(
    violations.map((one) => `${one.id}: ${one.nodes[0].html} ${one.nodes[0].failureSummary}`),
    [],
  );
  const wider = await page.evaluate(() =>
    [...document.querySelectorAll("html, .story, .scroll, .party, dialog .body")]
      .filter((part) => part.scrollWidth > part.clientWidth)
      .map((part) => part.className),
  );
  assert.deepEqual(wider, []);
}

for (const game of ["4ar", "4at", "4ad", "raids", "warclan"]) {
  const url = publish(game, "--game", game, "--seed", "5");
  for (const [size, options] of Object.entries({ phone, desktop: { ...desktop, colorScheme: "dark" } })) {
    inBrowser(`${game} on a ${size} is the game that the terminal plays`, options, async (context) => {
      const page = await visit(context, url);
      const answers = [];
      for (let i = 0; i < 12; i++) {
        const offered = page.locator('[data-question] > .choices [data-option]:enabled:not([data-option="buy"])');
        const option = offered.nth(i % 5 === 4 ? Math.min(1, (await offered.count()) - 1) : 0);
        answers.push(await option.getAttribute("data-option"));
        await option.click();
        await settled(page);
      }
      await looksRight(page);
      norn(["play", game + size, "--saves", "saves", "--game", game, "--seed", "5", "--pace", "steady"], `${answers.join("\n")}\n`);
      assert.deepEqual(position(await exported(page)), position(inTerminal(game + size)));
    });
  }
}

inBrowser("a fight survives a reload, a trip to the terminal, and a second tab", phone, async (context) => {
  assert.ok(statSync(new URL(all)).size < 8e6);
  const page = await visit(context, all);
  while ((await question(page)) !== "round") await tap(page, ".usual");
  await looksRight(page);
  const [file, table] = [await exported(page), await page.innerText(".table")];
  await page.reload();
  await settled(page);
  assert.equal(await page.innerText(".table"), table);

  write({ "saves/trip.json": file });
  norn(["play", "trip", "--saves", "saves"], "fight\nnote Rain <b>\n");
  const other = await visit(context, all);
  await type(other, "note In the other tab");
  await type(page, "note In this tab");
  await page.getByRole("button", { name: "See both" }).click();
  await page.locator(".ware").nth(1).waitFor();
  await upload(page, "Import a save", inTerminal("trip"));
  await page.getByText("Rain <b>").waitFor();
  assert.deepEqual(position(await exported(page)), position(inTerminal("trip")));
  await other.reload();
  await settled(other);
  await menu(other, "Saved games");
  await other.locator(".ware").nth(2).waitFor();
  await looksRight(other);
});

inBrowser("the saves of the first release open, and a bad file loses nothing", desktop, async (context) => {
  const page = await visit(context, all);
  const samples = "../../../../saves/samples/1";
  for (const name of readdirSync(samples)) {
    const file = readFileSync(join(samples, name), "utf8");
    await menu(page, "Saved games");
    await upload(page, "Import a save", file);
    await page.locator("dialog").waitFor({ state: "detached" });
    assert.equal(JSON.parse(await exported(page)).seed, JSON.parse(file).seed);
    assert.equal(await page.locator(".error").count(), 0);
  }
  const before = await exported(page);
  await menu(page, "Saved games");
  await upload(page, "Import a save", before.slice(0, 300));
  await page.getByText("cut off or garbled").waitFor();
  assert.equal(await exported(page), before);
});

inBrowser("forms, odds, real dice, house rules and the saga", phone, async (context) => {
  const page = await visit(context, all);
  await page.getByLabel("Name of hero 1").fill("Big <i>Al</i>");
  for (const n of [3, 4]) await page.getByLabel(`Class of hero ${n}`).selectOption("");
  await looksRight(page);
  await tap(page, "text=Set out with these");
  assert.match(await page.innerText(".party"), /Big <i>Al<\/i>/);
  assert.equal(await page.locator(".card").count(), 2);

  await tap(page, ".tools .map");
  await looksRight(page);
  await tap(page, 'dialog [aria-label^="Danmark"] .dot');
  assert.match(await page.innerText(".story"), /Danmark/);
  await tap(page, "text=Undo");

  await type(page, "force 6 6");
  await type(page, "meet trolls");
  await page.getByRole("button", { name: "Odds" }).click();
  await tap(page, ".foe .look");
  assert.match(await page.innerText("dialog"), /Reactions/);
  await page.keyboard.press("Escape");
  await page.locator(".choice.best").waitFor();

  await menu(page, "Real dice");
  await settled(page);
  await looksRight(page);
  await page.keyboard.press("Escape");
  await tap(page, '[data-option="fight"]');
  await looksRight(page);
  await tap(page, '.keypad [aria-label="5"]');
  assert.equal(await page.locator(".roll .die").last().getAttribute("aria-label"), "die 5");

  await menu(page, "House rules");
  await page.locator('[name="wipe-ends-game"]').selectOption("true");
  await tap(page, "text=Play on with these");
  assert.equal(JSON.parse(await exported(page)).settings["wipe-ends-game"], "true");
  assert.match(await downloaded(page, () => menu(page, "Export the saga")), /Big &lt;i&gt;Al/);
});

inBrowser("a shop and a split are forms, and the keyboard alone plays", desktop, async (context) => {
  const page = await visit(context, all);
  for (let i = 0; i < 60 && (await question(page)) !== "split"; i++) {
    await page.keyboard.press("Enter");
    await settled(page);
  }
  const shares = page.locator(".split input");
  for (const [i, amount] of ["0", "0", "0", "4"].entries()) await shares.nth(i).fill(amount);
  assert.ok(await page.getByText("1 still to give").isDisabled());
  await shares.last().fill("5");
  await tap(page, "text=Split it so");
  assert.match(await page.innerText(".story"), /Hakon \+5/);

  await menu(page, "New game");
  await page.getByLabel("Four Against Darkness").check();
  await looksRight(page);
  await tap(page, "dialog .usual");
  await tap(page, ".usual");
  await page.click('[data-option="buy"]');
  await looksRight(page);
  await tap(page, 'dialog [data-option^="buy rope"]:enabled');
  assert.match(await page.innerText(".party"), /Rope/);
});

inBrowser("a pack comes from a zip, stays text, and cannot freeze the page", desktop, async (context) => {
  const zip = (content) => {
    const spin = "return { run = function() for i = 1, 5e5 do local _ = i end end }";
    write({ "odd/pack.toml": 'id = "odd"\nformat = 1\nname = "<img src=x>"', "odd/a.toml": content, "odd/scripts/spin.lua": spin });
    return execFileSync("zip", ["-qr", "-", "odd"], { cwd: work });
  };
  const page = await visit(context, all);
  await menu(page, "Add a pack");
  await upload(page, "The pack's zip", zip("[patch.monster.bear]\nhp = 3"));
  await page.getByText('a.toml:2: unknown key "hp"; did you mean "life"?').waitFor();
  const slow = `[event.spin]\nthen = ${JSON.stringify(Array(150).fill("step"))}\n[event.step]\nscript = "spin"\n`;
  const good = `${slow}[event.gate]\ntext = "</script><img src=y>"\nchoices.pay = { cost = 99 }\nchoices.go = {}`;
  await upload(page, "The pack's zip", zip(good));
  await page.getByText("<img src=x> is added").waitFor();

  const own = await visit(context, publish("odd", "--pack", "odd", "--party", "warrior"));
  await type(own, "trigger gate");
  assert.match(await own.innerText(".story"), /<\/script><img src=y>/);
  assert.match(await own.innerText('[data-option="pay"]:disabled'), /99/);
  await tap(own, '[data-option="go"]');
  await own.fill("#line", "trigger spin");
  await own.press("#line", "Enter");
  await menu(own, "About");
  await own.keyboard.press("Escape");
  await own.getByRole("button", { name: "Stop it" }).click();
  await own.getByText("That answer was stopped").waitFor();
  await tap(own, ".usual");
  await tap(own, "text=Undo");
  assert.equal(await question(own), "map");
  assert.equal(await own.locator("img").count(), 0);
});

inBrowser("with no storage the page says so, and offers the file", phone, async (context) => {
  await context.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const page = await visit(context, all);
  await tap(page, ".usual");
  const file = await downloaded(page, () => page.getByRole("button", { name: "Download the save" }).click());
  assert.match(JSON.parse(file).summary, /Kattegatt/);
});

inBrowser("a site works offline, and an update costs no game", phone, async (context) => {
  norn(["publish", "site", "--pack", "barrow"]);
  const server = await serve();
  const page = await visit(context, `${server.url}/site/`);
  try {
    await page.evaluate(() => navigator.serviceWorker.ready);
    for (let i = 0; i < 3; i++) await tap(page, ".usual");
    norn(["publish", "site", "--pack", "barrow", "--pack", "frisia"]);
    await updated(page);
    await looksRight(page);
  } finally {
    server.close();
  }
  const before = await exported(page);
  await page.reload();
  await settled(page);
  assert.equal(await page.title(), "The Frisian Marshes");
  assert.equal(await exported(page), before);
});
