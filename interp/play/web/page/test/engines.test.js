// Plays in Firefox and WebKit, which only WebDriver can drive as Debian builds them.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { norn, publish, serve, work } from "./program.js";

const browsers = {
  Firefox: {
    command: (port) => [process.env.GECKODRIVER ?? "geckodriver", `--port=${port}`],
    "moz:firefoxOptions": {
      args: ["-headless"],
      prefs: { "security.fileuri.strict_origin_policy": true },
    },
  },
  WebKit: {
    command: (port) => ["xvfb-run", "-a", "WebKitWebDriver", `--port=${port}`],
    "webkitgtk:browserOptions": { binary: miniBrowser(), args: ["--automation"] },
  },
};

function miniBrowser() {
  const folders = readdirSync("/usr/lib").map((name) => `/usr/lib/${name}/webkit2gtk-4.1/MiniBrowser`);
  return process.env.MINIBROWSER ?? folders.find(existsSync);
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await new Promise((resolve) => probe.on("listening", resolve));
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** Repeats a call until it gives something, for up to a minute. */
async function until(what, call) {
  let last;
  for (let tries = 0; tries < 600; tries++) {
    last = await call().catch((error) => error);
    if (last && !(last instanceof Error)) return last;
    await pause(100);
  }
  throw new Error(`gave up waiting for ${what}: ${last}`);
}

/** Starts a browser for the length of a test, and returns the few things that the test does in it. */
async function drive(t, { command, ...capabilities }) {
  const port = await freePort();
  const [program, ...args] = command(port);
  const driver = spawn(program, args, { stdio: "ignore", detached: true, env: { ...process.env, HOME: work } });
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  let session;
  t.after(async () => {
    await call(session, undefined, "DELETE").catch(() => {});
    process.kill(-driver.pid);
  });
  await until(program, () => call("/status"));
  session = `/session/${(await call("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  const run = (script) => call(`${session}/execute/sync`, { script, args: [] });
  const textOf = (selector) => run(`return document.querySelector('${selector}')?.innerText`);
  const settled = () => until("a question", () => textOf('.asking[aria-busy="false"] [data-question]'));
  return {
    run,
    textOf,
    go: (url) => call(`${session}/url`, { url }),
    open: (url) => call(`${session}/url`, { url }).then(settled),
    // WebDriver's own refresh is a forced one in Firefox, which goes past the service worker as Shift+F5 does.
    async reload() {
      await run("document.body.dataset.stale = 'yes'; setTimeout(() => location.reload())");
      await until("the reload", () => run("return !document.body.dataset.stale"));
      await settled();
    },
    /** Clicks the middle of something, by its position on the screen. */
    async click(xpath) {
      const { x, y } = await until(xpath, () =>
        run(`const found = document.evaluate(${JSON.stringify(xpath)}, document).iterateNext();
          found.scrollIntoView({ block: "center" });
          const box = found.getBoundingClientRect();
          return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };`),
      );
      await this.clickAt(x, y);
      await pause(450);
      await settled();
    },
    clickAt(x, y) {
      const actions = [{ type: "pointerMove", x, y }, ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }))];
      return call(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
  };
}

const file = publish("game", "--seed", "3");
norn(["publish", "site", "--seed", "3"]);
norn(["play", "same", "--saves", "saves", "--seed", "3", "--pace", "steady"], "ready\nexplore\nfight\n");
const workshop = publish("workshop", "--workshop");
const position = (save) => (({ snapshot, tape }) => ({ snapshot, tape }))(JSON.parse(save));

for (const [name, browser] of Object.entries(browsers)) {
  for (const from of ["file", "site"]) {
    test(`${name} plays, reloads and exports from a ${from}`, async (t) => {
      const [page, server] = [await drive(t, browser), await serve()];
      t.after(server.close);
      await page.open(from === "file" ? file : `${server.url}/site/`);
      for (const option of ["ready", "explore", "fight"]) await page.click(`//button[@data-option="${option}"]`);
      const party = await page.textOf(".party");
      if (from === "site") {
        await until("the service worker", () => page.run("return !!navigator.serviceWorker.controller"));
        server.close();
        await page.open(`${server.url}/site/`);
      }
      await page.reload();
      assert.equal(await page.textOf(".party"), party);

      await page.run(`const make = URL.createObjectURL;
        URL.createObjectURL = (blob) => (blob.text().then((text) => (document.body.dataset.file = text)), make(blob));
        HTMLAnchorElement.prototype.click = () => {};`);
      await page.click('//nav/button[contains(., "Menu")]');
      await page.click('//button[.="Export the save"]');
      const save = await until("the file", () => page.run("return document.body.dataset.file"));
      assert.deepEqual(position(save), position(readFileSync(`${work}/saves/same.json`, "utf8")));
      await page.clickAt(3, 3);
      await until("the menu to close", () => page.run("return !document.querySelector('dialog')"));
    });
  }

  test(`${name} checks and plays a pack in the workshop`, async (t) => {
    const page = await drive(t, browser);
    const press = (label) =>
      until(label, () =>
        page.run(`[...document.querySelectorAll("button")].find((b) => b.innerText.includes("${label}")).click(); return true`),
      );
    await page.go(workshop);
    await press("The Wolf of the Moor");
    await until("the name", () => page.run("return (document.querySelector('dialog input').value = 'Mine')"));
    await press("Begin");
    await until("the check", async () => (await page.textOf(".faults summary")) === "No faults");
    await press("Bog adders");
    await press("Meet this foe");
    await until("the foe", () => page.run("return document.querySelector('iframe').contentDocument.body.innerText.includes('Bog adders')"));
  });
}
