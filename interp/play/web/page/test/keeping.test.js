// No game is lost, and nothing that was seen is rewritten.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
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
  reload,
  settled,
  tap,
  type,
  updated,
  upload,
  usual,
  visit,
} from "./browser.js";
import { norn, publish, serve, work, write } from "./program.js";

const server = await serve();
after(() => Promise.all([browser.close(), server.close()]));

const all = publish("all", "--seed", "3");
const saved = async (page) => JSON.parse(await exported(page));
const ogre = (level) => `[monster.ogre]\nlevel = ${level}\nlife = 40\nrank = "legend"\nreactions = "fight-to-the-death"`;
const writePack = (id, content, folder = id) =>
  write({ [`${folder}/pack.toml`]: `id = "${id}"\nformat = 1`, [`${folder}/a.toml`]: content });
const zipOf = (folder) => execFileSync("zip", ["-qr", "-", folder], { cwd: work });

async function fightOgre(page) {
  for (const line of ["force 3", "meet ogre", "fight", "note So far"]) await type(page, line);
  assert.match(await page.innerText(".foe"), /level 3/i);
}

async function addPack(page, folder, words) {
  await menu(page, "Add a pack");
  await upload(page, "The pack's zip", zipOf(folder));
  await page.getByText(words).waitFor();
}

inBrowser("a site's new packs and its new engine wait until the turn is over", phone, async (context) => {
  const publishSite = (level) => {
    writePack("lair", ogre(level));
    norn(["publish", "site", "--pack", "lair", "--party", "warrior", "--force"]);
  };
  publishSite(3);
  const page = await visit(context, `${server.url}/site/`);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await fightOgre(page);
  const [fight, table] = [await exported(page), await page.innerText(".party")];
  const standsAsLeft = async () => {
    assert.equal(await page.innerText(".party"), table);
    assert.equal(await exported(page), fight);
  };
  publishSite(6);
  await updated(page);
  await reload(page);
  await standsAsLeft();

  const old = await page.evaluate(() => JSON.parse(document.querySelector("#site").textContent).runtime);
  for (const name of ["site/index.html", "site/sw.js"]) write({ [name]: readFileSync(join(work, name), "utf8").replaceAll(old, "later") });
  await updated(page);
  await page.reload();
  await page.waitForURL(/runtime=/);
  await settled(page);
  await standsAsLeft();

  await type(page, "force 6 1");
  await page.click('[data-option="run"]');
  await page.waitForURL((url) => url.search === "");
  await settled(page);
  await type(page, "meet ogre");
  assert.match(await page.innerText(".foe"), /level 6/i);
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
});

inBrowser("a house rule holds from the next turn, and a wrong one costs nothing", desktop, async (context) => {
  const page = await visit(context, publish("dark", "--game", "4ad", "--seed", "3"));
  while ((await question(page)) !== "round") await type(page, "");
  const [before, foes] = [await saved(page), await page.innerText(".foes")];
  await menu(page, "House rules");
  await page.getByLabel("Tricky doors").selectOption("true");
  await tap(page, "text=Play on with these");
  await reload(page);
  assert.equal(await page.innerText(".foes"), foes);
  assert.deepEqual((await saved(page)).tape, before.tape);
  assert.equal(Object.values((await saved(page)).settings).join(), "true");

  const raid = await visit(context, publish("raids", "--game", "raids"));
  await menu(raid, "House rules");
  await raid.fill('[name="tries"]', "99999999999999999999");
  await tap(raid, "text=Play on with these");
  assert.match(await raid.innerText(".error"), /whole number/);
  await type(raid, "hero Al 0 15 0 0 0");
  assert.match(await raid.innerText(".story"), /Al/);
});

inBrowser("a reload opens the game that was on screen, with its undo", desktop, async (context) => {
  const page = await visit(context, all);
  await type(page, "");
  const first = await saved(page);
  await type(page, "");
  const other = await visit(context, all);
  await menu(other, "New game");
  await other.getByLabel("Four Against the Titans").check();
  await other.getByLabel("Seed").fill("18446744073709551615");
  await tap(other, "dialog .usual");
  for (const tab of [page, other]) await reload(tab);
  assert.deepEqual([(await saved(page)).seed, (await saved(other)).seed], ["3", "18446744073709551615"]);

  await menu(page, "Saved games");
  await upload(page, "Import a save", "{");
  await page.getByText("cut off or garbled").waitFor();
  await tap(page, "text=Undo");
  assert.deepEqual(position(await exported(page)), position(JSON.stringify(first)));

  await menu(page, "Saved games");
  await tap(page, '.ware:has-text("Titans") >> text=Play');
  await reload(page);
  assert.equal((await saved(page)).game.id, "4at");
  assert.equal((await saved(await visit(context, `${all}?seed=7`))).seed, "7");
});

inBrowser("a lost game can be undone", desktop, async (context) => {
  writePack("doom", '[event.doom]\nfinish = "lost"');
  const page = await visit(context, publish("doom", "--pack", "doom", "--party", "warrior"));
  await type(page, "trigger doom");
  await page.getByText("The game is lost.").waitFor();
  await tap(page, "text=Undo");
  assert.equal(await question(page), "map");
});

inBrowser("a double tap answers one question, and a deleted game comes back", phone, async (context) => {
  const page = await visit(context, all);
  const tapTwice = async (selector) => {
    await page.locator(selector).first().scrollIntoViewIfNeeded();
    const { x, y } = await page.locator(selector).first().boundingBox();
    await Promise.all([0, 180].map((delay) => page.waitForTimeout(delay).then(() => page.touchscreen.tap(x + 20, y + 20))));
    await settled(page);
  };
  await tap(page, usual);
  await tap(page, usual);
  await tapTwice(usual);
  assert.deepEqual(
    (await saved(page)).tape.flatMap((entry) => entry.answer ?? []),
    ["explore", "fight"],
  );
  await menu(page, "New game");
  await tap(page, "dialog .usual");
  await menu(page, "Saved games");
  await page.waitForTimeout(400);
  await tapTwice('button:text-is("Delete"):enabled');
  await page.waitForTimeout(400);
  await page.getByText("Bring back").click();
  await page.locator('button:text-is("Delete"):enabled').waitFor();
});

inBrowser("each site keeps its own games and packs", desktop, async (context) => {
  writePack("lair", ogre(3), "one-pack");
  writePack("lair", ogre(4), "two-pack");
  writePack("lair", ogre(5), "newer");
  writePack("4at", "", "usurper");
  for (const name of ["one", "two"]) norn(["publish", name, "--pack", `${name}-pack`, "--party", "warrior"]);
  const one = await visit(context, `${server.url}/one/`);
  await fightOgre(one);
  const two = await visit(context, `${server.url}/two/`);
  assert.equal(await question(two), "map");
  await addPack(two, "usurper", "one of Norn's own games");
  await upload(two, "The pack's zip", zipOf("newer"));
  await two.getByText("is added").waitFor();
  const levelOfOgre = async () => {
    await reload(two);
    await type(two, "look ogre");
    return /level (\d)/.exec(await two.innerText("dialog"))[1];
  };
  assert.equal(await levelOfOgre(), "5");
  await two.keyboard.press("Escape");
  await menu(two, "Add a pack");
  await two.getByRole("button", { name: "Remove" }).click();
  await two.getByRole("button", { name: "Remove" }).waitFor({ state: "detached" });
  assert.equal(await levelOfOgre(), "4");
  await reload(one);
  assert.match(await one.innerText(".foe"), /level 3/i);
});

inBrowser("changed rules are asked about once, in plain words", desktop, async (context) => {
  writePack("lair", ogre(3));
  const page = await visit(context, publish("ask", "--pack", "lair", "--party", "warrior"));
  await fightOgre(page);
  const file = await exported(page);
  writePack("lair", ogre(6));
  const other = await visit(context, publish("ask-again", "--pack", "lair", "--pack", "frisia"));
  const importIt = async () => {
    await menu(other, "Saved games");
    await upload(other, "Import a save", file);
    await other.locator('[data-question="missing"]').waitFor();
  };
  await importIt();
  assert.match(await other.innerText(".asking"), /against 3: safe.*against 6: takes 1 wound/);
  await tap(other, '[data-option="stop"]');
  assert.equal(await question(other), "party");
  assert.equal(await other.locator(".error").count(), 0);
  await importIt();
  await tap(other, '[data-option="continue"]');
  await reload(other);
  assert.equal(await question(other), "round");
  assert.match(await exported(other), /So far/);
});

inBrowser("a connection that closes is opened again, and a full store still exports the present game", desktop, async (context) => {
  await context.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    window.databases = new Set();
    IDBDatabase.prototype.transaction = function (stores, mode) {
      window.databases.add(this);
      if (window.full && mode === "readwrite") throw new DOMException("full", "QuotaExceededError");
      return transaction.call(this, stores, mode);
    };
  });
  const page = await visit(context, all);
  await page.evaluate(() => [...window.databases].map((db) => db.close()));
  await type(page, "");
  await reload(page);
  assert.equal(await question(page), "map");
  await page.evaluate(() => Object.assign(window, { full: true }) && 0);
  await type(page, "note Unsaved");
  await menu(page, "Saved games");
  assert.match(await downloaded(page, () => page.getByRole("button", { name: "Export", exact: true }).click()), /Unsaved/);
});

inBrowser("a site that may be cleared says so in good time, and once", phone, async (context) => {
  norn(["publish", "frail"]);
  await context.addInitScript(() => Object.assign(navigator.storage ?? {}, { persist: async () => false }) && 0);
  const page = await visit(context, `${server.url}/frail/`);
  for (let i = 0; i < 5; i++) await type(page, `note ${i}`);
  await tap(page, "text=Understood");
  await page.waitForTimeout(400);
  await reload(page);
  await type(page, "note again");
  assert.equal(await page.locator(".trouble").count(), 0);
});

inBrowser("the games and the packs that the first release stored still open", desktop, async (context) => {
  writePack("lair", ogre(3));
  norn(["play", "old", "--saves", "saves", "--pack", "lair", "--party", "warrior"], "force 3\nmeet ogre\nfight\n");
  const { seen: _, check: __, ...save } = JSON.parse(readFileSync(join(work, "saves/old.json"), "utf8"));
  write({ "blank.html": "" });
  const page = await context.newPage();
  await page.goto(`${server.url}/blank.html`);
  await page.evaluate(
    async ([file, zip]) => {
      const request = indexedDB.open("norn", 1);
      request.onupgradeneeded = ({ target: { result: db } }) => {
        const saves = db.createObjectStore("saves", { keyPath: "key" });
        saves.createIndex("revision", ["key", "revision"]);
        const about = { game: "4ar", packs: ["lair"], summary: "", result: "", name: "Lair", story: [] };
        saves.put({ ...about, key: "1-2-3", revision: 4, played: 1, file: new TextEncoder().encode(file) });
        db.createObjectStore("packs", { keyPath: "id" }).put({ id: "lair", name: "Lair", game: "4ar", colours: [], zip });
      };
      await new Promise((resolve) => request.addEventListener("success", resolve));
    },
    [JSON.stringify({ ...save, format: 2 }), zipOf("lair").toString("base64")],
  );
  writePack("lair", ogre(6));
  publish("upgraded", "--pack", "lair");
  await page.goto(`${server.url}/upgraded.html`);
  await settled(page);
  assert.match(await page.innerText(".foe"), /level 3/i);
  assert.match(await page.innerText(".story"), /played again/);
});
