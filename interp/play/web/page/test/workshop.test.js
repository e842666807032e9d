import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { browser, desktop, inBrowser, type, visit } from "./browser.js";
import { norn, publish, serve, work, write } from "./program.js";
import { answer, begin, checked, openPart, press, takeAway, verdict } from "./workshop.js";

after(() => browser.close());

const workshop = publish("workshop", "--workshop");
const tablet = { viewport: { width: 820, height: 1180 }, hasTouch: true };
const field = (page, name) => page.getByLabel(name, { exact: true });
const textIn = async (page, file) => strFromU8(unzipSync(await takeAway(page, "As a zip"))[file]);
const openZip = (page, name, zip) =>
  page.getByLabel("Open a zip").setInputFiles({ name, mimeType: "application/zip", buffer: Buffer.from(zip) });

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ iframes: false })");
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

inBrowser("forms lead from a starter to a published game", desktop, async (context) => {
  assert.ok(statSync(join(work, "workshop.html")).size <= 12e6);
  const page = await begin(context, workshop, "Four Against Ragnarök");
  await press(page, "New region");
  await answer(page, "Salt Marsh");
  await page.getByRole("button", { name: /^Row 1-2/ }).click();
  await page.keyboard.type("Mud <b>trolls</b>");
  await press(page, "New monster");
  await press(page, "Remove row 5-6");
  await page.getByText("Nothing happens on 5-6").waitFor();
  assert.equal(await verdict(page), "1 fault");
  await field(page, "Rolls of row 3-4").fill("3-6");
  await page.keyboard.press("Tab");
  await page.locator(".rows").getByText("67%").waitFor();
  await assertAccessible(page);

  await press(page, "New adventure");
  await answer(page, "The Sunken Tower");
  await press(page, "New room");
  await answer(page, "Flooded hall");
  await page.locator("[data-key=enter] select").selectOption("then");
  await press(page, "Add…");
  await page.keyboard.type("The well");
  await press(page, "New event");
  await page.locator(".graph .choice", { hasText: "Go on" }).click();
  await page.locator("[data-key=go-on] select").selectOption("say");
  await field(page, "Tell the player").fill('It says "plop".');
  await openPart(page, "The entrance");
  await press(page, "Lock it with a key…");
  await answer(page, "Bone key");
  await page.locator(".plan .loose").waitFor(); // Nothing gives the key.
  await press(page, "Undo");
  await page.locator('.plan [data-line$="flooded-hall"]').click();
  await press(page, "Enter this room");
  const game = page.frameLocator("iframe");
  await game.getByRole("button", { name: "Go on" }).click();
  await game.getByText('It says "plop".').waitFor();
  await press(page, "Stop playing");

  await openPart(page, "Mud <b>trolls</b>");
  await field(page, "Row 1").fill("fight");
  await press(page, "Meet this foe");
  await game.getByText("level 3").first().waitFor();
  await field(page, "Level").fill("7");
  await game.getByText("level 7").first().waitFor();
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Level");

  assert.equal(await verdict(page), "No faults");
  write({ "made.zip": await takeAway(page, "As a zip"), "made.html": await takeAway(page, "As a game") });
  assert.match(norn(["check", "made.zip"]), /^0 faults, 0 warnings/);
  assert.match(String(await takeAway(page, "As a book")), /Mud &lt;b&gt;trolls/);
  const published = await visit(context, pathToFileURL(join(work, "made.html")).href);
  for (const line of ["ready", "meet mud-b-trolls-b"]) await type(published, line);
  assert.match(await published.innerText("main"), /Mud <b>trolls<\/b>.*level 7/);
});

inBrowser("a foe is weighed and tuned, and a table is pasted", tablet, async (context) => {
  const page = await begin(context, workshop, "Four Against Darkness");
  await openPart(page, "Mire kobolds");
  await page.getByText(/deadlier than \d+ of the game's/).waitFor({ timeout: 90_000 });
  await assertAccessible(page);
  await page.getByLabel("Make it a match for").selectOption("rats");
  await press(page, "Tune");
  await page.getByText(/^Tuned: its/).waitFor({ timeout: 120_000 });
  assert.match(await textIn(page, "content.toml"), /count = "1d[36](\+1)?" # How many appear/);

  await press(page, "Paste a table");
  await page
    .getByLabel("The table, as text")
    .fill("| d6 | Weather |\n|---|---|\n| 1-4 | Rain falls. |\n| 5-6 | Each hero takes 1 wound. |");
  await press(page, "Add it to the pack");
  await press(page, "Done");
  await page.locator(".rows").getByText("67%").waitFor();
  await page.getByLabel("Add it to").selectOption({ label: "Vermin" });
  await page.locator("section form").getByRole("button", { name: "Add", exact: true }).last().click();
  assert.equal(await verdict(page), "No faults");
});

inBrowser("the editor completes, underlines, and outlives a runaway script", desktop, async (context) => {
  const page = await begin(context, workshop, "Four Against Ragnarök");
  await page.locator(".part", { hasText: /^content.toml/ }).click();
  await page.locator(".cm-line", { hasText: "attacks = 2" }).click();
  await page.keyboard.press("End");
  await page.keyboard.type("\ndama");
  await page.locator(".cm-completionInfo", { hasText: "wounds that a failed defence brings" }).waitFor();
  await page.keyboard.type("eg = 2");
  await page.locator(".cm-lintRange-error").first().hover();
  await page.locator(".cm-tooltip", { hasText: 'did you mean "damage"?' }).waitFor();
  await page.keyboard.press("Control+z");
  assert.equal(await verdict(page), "No faults");

  await openPart(page, "coils.lua");
  await page.locator(".cm-line").first().click();
  await page.keyboard.press("Control+Home");
  await page.keyboard.type("game:chro");
  await page.locator(".cm-tooltip-autocomplete", { hasText: "chronicle" }).waitFor();
  await page.keyboard.press("Shift+Home");
  await page.keyboard.type("while true do end\n");
  await page.keyboard.type("-- Typing goes on.\n");
  await page.locator(".faults summary", { hasText: "fault" }).and(page.locator(".error")).waitFor({ timeout: 60_000 });
});

inBrowser("no work is lost to a reload, a second tab or a deleted file", desktop, async (context) => {
  norn(["publish", "bench", "--workshop"]);
  const server = await serve();
  const url = `${server.url}/bench/`;
  const first = await begin(context, url, "The Wolf of the Moor");
  await first.getByText("only in this browser").waitFor();
  await openPart(first, "Bog adders");
  await field(first, "Level").fill("4");
  await checked(first);
  await first.evaluate(() => navigator.serviceWorker.ready);
  server.close();

  const second = await context.newPage();
  await second.goto(url);
  await press(second, "Open Salt and Reed");
  await openPart(second, "Bog adders");
  await field(second, "Level").fill("5");
  await checked(second);
  await field(first, "Level").fill("6");
  await first.getByText("Another tab changed this pack").waitFor();
  for (const [page, level] of [
    [first, "6"],
    [second, "5"],
  ]) {
    await page.reload();
    await openPart(page, "Bog adders");
    assert.equal(await field(page, "Level").inputValue(), level);
  }
  await press(second, "Undo");
  assert.equal(await field(second, "Level").inputValue(), "4");

  await second.locator(".part", { hasText: /^content.toml/ }).click();
  await press(second, "Delete the file");
  await checked(second);
  await second.reload();
  await press(second, "Bring back content.toml");
  assert.match(await textIn(second, "content.toml"), /level = 4 +# An attack/);
  assert.equal(await second.getByText("only in this browser").count(), 0);
});

inBrowser("a zip comes back byte for byte, or is refused by name", desktop, async (context) => {
  const files = {
    "read me.txt": strToU8("Outside the pack"),
    "mine/pack.toml": strToU8('\ufeffid = "mine"\r\nformat = 1\r\nextends = ["4ar"]\r\n'),
    "mine/wide.toml": Uint8Array.from(Buffer.from("\ufeff# Føroyar\n", "utf16le")),
    "mine/.DS_Store": Uint8Array.of(0, 1, 255),
    "mine/empty.toml": new Uint8Array(),
  };
  const page = await context.newPage();
  await page.goto(workshop);
  for (const [name, zip, why] of [
    ["bomb.zip", zipSync({ ...files, "mine/big": new Uint8Array(65 << 20) }), "bomb.zip is too large; the limit is 64 MB"],
    ["sly.zip", zipSync({ ...files, "../outside": strToU8("x") }), "lies outside it"],
    ["notes.zip", zipSync({ "notes.txt": strToU8("x") }), "notes.zip is not a pack"],
  ]) {
    await openZip(page, name, zip);
    await page.getByText(why).waitFor();
  }
  await openZip(page, "mine.zip", zipSync(files));
  assert.equal(await verdict(page), "No faults");
  assert.equal(await page.getByText("only in this browser").count(), 0);
  assert.deepEqual({ ...unzipSync(await takeAway(page, "As a zip")) }, files);
});
