// A form's edits of TOML, with no browser.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { buildSync } from "esbuild";

const contents = 'export * from "./rewrite"; export * from "./toml";';
const [bundle] = buildSync({ stdin: { contents, resolveDir: "src/workshop" }, bundle: true, format: "esm", write: false }).outputFiles;
const { read, table, valueAt, withKey, without, withValue } = await import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);

test("an edit changes only its own value", () => {
  const cases = [
    ["[a.b]\nx = 1 # Why.\ny = 2\n", withValue, ["a", "b", "x"], "1d6", '[a.b]\nx = "1d6" # Why.\ny = 2\n'],
    ["[a.b]\nx = 1 # Why.\n\n# Next.\n[a.c]\n", withValue, ["a", "b", "y"], 2, "[a.b]\nx = 1 # Why.\ny = 2\n\n# Next.\n[a.c]\n"],
    ["[a.b]\nr = { 1 = 2 }", withValue, ["a", "b", "r", "2-6"], 3, "[a.b]\nr = { 1 = 2, 2-6 = 3 }"],
    ["[a.b]\nr.x = 1\nz = 1", withValue, ["a", "b", "r", "12+"], 3, '[a.b]\nr.x = 1\nr."12+" = 3\nz = 1'],
    ["[a.b.rows]\n1 = 2\n", withValue, ["a", "b", "name"], "B", '[a.b.rows]\n1 = 2\n\n[a.b]\nname = "B"\n'],
    ["[a.b]\n[a.b.c.d]\n\n[e.f]\n", withValue, ["a", "b", "c", "g"], table({ x: 1 }), "[a.b]\n[a.b.c.d]\n\n[a.b.c.g]\nx = 1\n\n[e.f]\n"],
    ["[[q.a.steps]]\nx = 1\n", withValue, ["q", "a", "steps", 1], table({ x: 2 }), "[[q.a.steps]]\nx = 1\n\n[[q.a.steps]]\nx = 2\n"],
    ["x = 1\n", withValue, ["t"], 'a "b"\nc\\', 'x = 1\nt = """\na \\"b\\"\nc\\\\"""\n'],
    ["[a.b]\nx = [1, 2, 3]\n", without, ["a", "b", "x", 2], undefined, "[a.b]\nx = [1, 2]\n"],
    ["[a.b]\nx = 1\n\n[a.b.r]\ny = 1\n\n# Kept.\n[a.c]\n", without, ["a", "b"], undefined, "\n# Kept.\n[a.c]\n"],
    ["[a.b.rows]\n2-3 = 1 # Why.\n", withKey, ["a", "b", "rows", "2-3"], "2-4", "[a.b.rows]\n2-4 = 1 # Why.\n"],
  ];
  for (const [text, edit, path, value, want] of cases) assert.equal(edit(read(text), path, value), want);
});

test("any value of the barrow can be changed, added to or removed", () => {
  const folder = "../../../../content/barrow";
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".toml"))) {
    const doc = read(readFileSync(`${folder}/${name}`, "utf8"));
    for (const { path } of doc.slots.filter((_, i) => i % 5 === 0)) {
      const old = valueAt(doc.root, path);
      const changed = old instanceof Map ? [...path, "new", "deep"] : path;
      assert.equal(valueAt(read(withValue(doc, changed, 7))?.root, changed), 7, changed.join("."));
      const rest = read(without(doc, path));
      assert.ok(rest, path.join("."));
      if (typeof path.at(-1) === "string") assert.equal(valueAt(rest.root, path), undefined);
    }
  }
});
