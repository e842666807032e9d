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
  usual,
  visit,
} from "./browser.js";
import { norn, publish, serve, work, write } from "./program.js";

after(() => browser.close());

const all = publish("all", "--seed", "3");
const inTerminal = (name) => readFileSync(join(work, "saves", `${name}.json`), "utf8");

/** Runs in the page, and lists each word that is broken over two lines, or that sticks out of the screen or its button. */
function whatIsCut() {
  const cut = [];
  const texts = document.createTreeWalker(document.querySelector("dialog") ?? document.querySelector(".table"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const holder = text.parentElement;
    if (holder.closest("svg, option, .line") || !holder.checkVisibility()) continue;
    const unseen = (element) => element && (getComputedStyle(element).clipPath !== "none" || unseen(element.parentElement));
    const box = (holder.closest("button:not(.look)") ?? document.body).getBoundingClientRect();
    for (const { 0: word, index } of unseen(holder) ? [] : text.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const pieces = [...range.getClientRects()].filter(({ width }) => width > 0);
      if (pieces.length > 1 || pieces.some(({ left, right }) => left < box.left - 1 || right > box.right + 1)) cut.push(word);
    }
  }
  return cut;
}

/** Reports whether the top of something can be seen in the column. */
const inView = (thing) =>
  thing.evaluate((element) => {
    const [own, column] = [element, element.closest(".column")].map((part) => part.getBoundingClientRect());
    return own.top >= column.top - 1 && own.top < column.bottom - 10;
  });

async function looksRight(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(
    violations.map((one) => `${one.id}: ${one.nodes[0].html} ${one.nodes[0].failureSummary}`),
    [],
  );
  assert.deepEqual(await page.evaluate(whatIsCut), []);
}

for (const game of ["4ar", "4at", "4ad", "raids", "warclan"]) {
  const url = publish(game, "--game", game, "--seed", "5");
  for (const [size, options] of Object.entries({ phone, desktop: { ...desktop, colorScheme: "dark" } })) {
    inBrowser(`${game} on a ${size} is the game that the terminal plays`, options, async (context) => {
      const page = await visit(context, url);
      const answers = [];
      for (let i = 0; i < 12; i++) {
        const offered = page.locator('[data-question] > .choices [data-option]:enabled:not([data-option="buy"]), .words .usual');
        const option = offered.nth(i % 5 === 4 ? Math.min(1, (await offered.count()) - 1) : 0);
        answers.push(await option.getAttribute("data-option"));
        const newest = await page.evaluate(() => Number([...document.querySelectorAll("[data-told]")].at(-1)?.dataset.told ?? -1));
        await tap(page, option);
        const news = page.locator(`[data-told="${newest + 1}"]`);
        assert.ok((await news.count()) === 0 || (await inView(news)), `the news of ${answers.at(-1)} is out of view`);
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
  while ((await question(page)) !== "round") await tap(page, usual);
  await looksRight(page);
  const [file, table] = [await exported(page), await page.innerText(".story")];
  await page.reload();
  await settled(page);
  assert.equal(await page.innerText(".story"), table);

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
  await tap(page, ".make summary");
  await page.getByLabel("Name of hero 1").fill("Big <i>Al</i>");
  await page.keyboard.press("Enter");
  for (const n of [3, 4]) await page.getByLabel(`Class of hero ${n}`).selectOption("");
  await looksRight(page);
  await tap(page, "text=Set out with these");
  assert.match(await page.innerText(".party"), /Big <i>Al<\/i>/);
  assert.equal(await page.locator(".card").count(), 2);

  await tap(page, ".tool-map");
  await looksRight(page);
  const before = await page.getAttribute("dialog .map", "viewBox");
  await tap(page, '[aria-label="Zoom out"]');
  assert.notEqual(await page.getAttribute("dialog .map", "viewBox"), before);
  await tap(page, 'dialog [data-line="travel danmark"] .dot');
  assert.match(await page.innerText(".story"), /sets out for Danmark/);
  await tap(page, "text=Undo");
  assert.doesNotMatch(await page.innerText(".story"), /sets out for Danmark/);

  await type(page, "force 6 6");
  await type(page, "meet trolls");
  await tap(page, ".tool-odds");
  assert.match(await page.innerText('[data-option="fight"] .prospect'), /Wins \d+%/);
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
  assert.equal(await page.locator(".roll .die").last().getAttribute("aria-label"), "d6: 5");
  await tap(page, '[data-option="roll"]');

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
  await tap(page, "text=Share it out yourself");
  const shares = page.locator(".split input");
  for (const [i, amount] of ["0", "0", "0", "4"].entries()) await shares.nth(i).fill(amount);
  assert.ok(await page.getByText("1 still to give").isDisabled());
  await shares.last().fill("5");
  await tap(page, "text=Split it so");
  assert.match(await page.innerText(".story"), /Hakon gains 5/);

  await menu(page, "New game");
  await page.getByLabel("Four Against Darkness").check();
  await looksRight(page);
  await tap(page, "dialog .usual");
  await page.keyboard.press("Enter");
  await settled(page);
  await tap(page, '[data-option="buy"]');
  await looksRight(page);
  const purse = async () => Number(/\d+/.exec(await page.innerText(".buyers p"))[0]);
  const rope = page.locator('dialog [data-option^="buy rope"]:enabled');
  const [had, price] = [await purse(), Number.parseInt(await rope.locator(".cost").innerText(), 10)];
  await tap(page, rope);
  await page.getByText(`can spend ${had - price} `).waitFor();
  assert.match(await page.innerText(".outcome"), /buys: Rope/);
});

inBrowser("gear, orders, the marching order and a roll are all handled by touch", phone, async (context) => {
  const page = await visit(context, all);
  await tap(page, usual);
  await tap(page, ".card");
  await tap(page, 'dialog summary:has-text("Spear")');
  await looksRight(page);
  await tap(page, '[data-option="pass spear kari hakon"]');
  await page.locator('dialog summary:has-text("Spear")').waitFor({ state: "detached" });
  await tap(page, ".close");
  await tap(page, "text=Marching order");
  await tap(page, "text=Move back");
  await page.locator('.card:has-text("Sindri")').and(page.locator("li:first-child .card")).waitFor();
  await tap(page, ".close");
  await tap(page, "text=Standing orders");
  await tap(page, '[data-option="orders thora wait"]');
  await page.locator('[data-option="orders thora wait"][aria-pressed="true"]').waitFor();
  await tap(page, ".close");

  await tap(page, usual);
  assert.match(await page.innerText('.fighter:has-text("Thora")'), /Hold back/);
  await tap(page, page.locator(".roll summary").last());
  assert.ok(await inView(page.locator(".roll[open] li").last()));
  await tap(page, '[data-option="change 3"]');
  assert.equal(await question(page), "change");
  assert.doesNotMatch(await page.innerText(".table"), /\btype\b|\bpress\b/i);
});

for (const size of ["100%", "200%"]) {
  inBrowser(`no word is cut on a small phone, with long names and text at ${size}`, phone, async (context) => {
    const party = "warrior:5:Thorgunna Ironside,dvergr:5:Hallbjornsson,skald:5:Egil the Far-Travelled,wyrd:5:Ragnfridur";
    const page = await visit(context, publish("long", "--seed", "3", "--party", party));
    await page.addStyleTag({ content: `html { font-size: ${size} }` });
    for (let i = 0; i < 4; i++) {
      await tap(page, usual);
      await looksRight(page);
    }
    assert.ok((await page.locator(".column").boundingBox()).height > 260);
    for (const opener of [".card", ".tool-menu", ".tool-map"]) {
      await tap(page, opener);
      await looksRight(page);
      await tap(page, ".close");
    }
  });
}

inBrowser("a game shows while the engine starts, and a tap in that time is taken once", phone, async (context) => {
  await context.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const started = new Promise((resolve) => Object.assign(window, { startEngine: resolve }));
    Worker.prototype.postMessage = function (message) {
      started.then(() => postMessage.call(this, message));
    };
  });
  const page = await context.newPage();
  for (const [asked, next] of [
    ["party", "map"],
    ["map", "engage"],
  ]) {
    await page.goto(all);
    assert.equal(await question(page), asked);
    await page.locator(usual).dispatchEvent("click");
    await page.locator(usual).dispatchEvent("click");
    await page.evaluate(() => window.startEngine());
    await page.locator(`[data-question="${next}"]`).waitFor();
    await settled(page);
    assert.equal(await question(page), next);
  }
});

inBrowser("a pack's image is shown in the page, the book and the saga, and its phrases are the page's", phone, async (context) => {
  const dot = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
  write({
    "drawn/pack.toml": 'id = "drawn"\nformat = 1\nlanguage = "it"',
    "drawn/imp.png": Buffer.from(dot, "base64"),
    "drawn/a.toml": `[monster.imp]\nlevel = 1\nreactions = "fight-to-the-death"\nimage = "imp.png"\n[patch.rules.phrases]\npage_undo = "Annulla"`,
  });
  const page = await visit(context, publish("drawn", "--pack", "drawn", "--party", "warrior:5"));
  for (const line of ["force 6 1 6 1", "meet imp", "auto"]) await type(page, line);
  assert.equal(await page.locator(".story img").evaluate((image) => image.decode().then(() => image.naturalWidth)), 1);
  assert.equal(await page.innerText(".tool-undo"), "Annulla");
  assert.equal(await page.getAttribute("html", "lang"), "it");
  assert.ok((await downloaded(page, () => menu(page, "Export the saga"))).includes(dot));
  assert.ok(norn(["book", "drawn"]).includes(dot));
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
  await tap(own, usual);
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
  await tap(page, usual);
  const file = await downloaded(page, () => page.getByRole("button", { name: "Download the save" }).click());
  assert.match(JSON.parse(file).summary, /Kattegatt/);
});

inBrowser("a site works offline, and an update costs no game", phone, async (context) => {
  norn(["publish", "site", "--pack", "barrow"]);
  const server = await serve();
  const page = await visit(context, `${server.url}/site/`);
  try {
    await page.evaluate(() => navigator.serviceWorker.ready);
    for (let i = 0; i < 3; i++) await tap(page, usual);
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
