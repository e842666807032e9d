// Builds the runtime that `norn publish` embeds: the engines as WebAssembly, and the page and the workshop round them.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import svgpath from "svgpath";

const out = (name) => `../site/runtime/${name}`;
const go = (args, env) => execFileSync("go", args, { encoding: "utf8", env: { ...process.env, ...env } }).trim();
const build = (entry, define) =>
  buildSync({ entryPoints: [`src/${entry}`], bundle: true, minify: true, write: false, metafile: true, target: "es2022", define });
const bundle = (entry, define) => build(entry, define).outputFiles[0].text;

const wasm = { GOOS: "js", GOARCH: "wasm" };

function buildEngine(name, program, tags) {
  go(["build", "-trimpath", "-ldflags=-s -w", `-tags=${tags}`, "-o", out(name), program], wasm);
  writeFileSync(out(`${name}.gz`), gzipSync(readFileSync(out(name)), { level: 9 }));
  rmSync(out(name));
}
buildEngine("norn.wasm", "norn/cmd/norn-page", "");
buildEngine("workshop.wasm", "norn/cmd/norn-workshop", "workshop");

const root = go(["env", "GOROOT"]);
const worker = `${readFileSync(`${root}/lib/wasm/wasm_exec.js`, "utf8")}\n${bundle("worker.ts")}`;
const sources = {
  "page.js": "main.tsx",
  "page.css": "page.css",
  "sw.js": "sw.ts",
  "workshop.js": "workshop/main.tsx",
  "workshop.css": "workshop/workshop.css",
  "trial.js": "workshop/trial.tsx",
};
for (const [name, entry] of Object.entries(sources)) writeFileSync(out(name), bundle(entry, { WORKER_SOURCE: JSON.stringify(worker) }));

// The pictures that Norn keeps, each as a line of its name and its outline.
const iconSet = "node_modules/@iconify-json/game-icons";
const { icons } = JSON.parse(readFileSync(`${iconSet}/icons.json`, "utf8"));
// A picture is 512 wide, so a tenth is finer than any screen shows. Rounding to that saves a third of their size.
const rounded = (path) =>
  svgpath(path)
    .rel()
    .round(1)
    .toString()
    .replace(/(?<![\d.])0\./g, ".")
    .replace(/(\.\d) \./g, "$1.");
const outline = (name) => [...icons[name].body.matchAll(/ d="([^"]*)"/g)].map(([, path]) => rounded(path)).join("");
const kept = readFileSync("../../../core/game/icons.txt", "utf8").trim().split("\n");
writeFileSync(out("icons.txt"), kept.map((name) => `${name} ${outline(name)}`).join("\n"));
const iconsNotice = `==== game-icons.net

The pictures are by Lorc, Delapouite and the other artists of https://game-icons.net, and are used
under the licence CC BY 3.0: https://creativecommons.org/licenses/by/3.0/
`;

const licence = (dir) =>
  readdirSync(dir)
    .filter((name) => /^(licen[sc]e|copying)/i.test(name))
    .map((name) => readFileSync(`${dir}/${name}`, "utf8"));

/** Writes the licences of all that is in a program and in its script, which must travel with them. */
function writeNotices(name, program, entry) {
  const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}";
  const modules = new Set(go(["list", "-deps", "-f", format, program], wasm).split(/\n+/));
  const packages = new Set(Object.keys(build(entry).metafile.inputs).map((path) => /node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1]));
  const parts = [
    ["Go", root],
    ...[...packages].filter(Boolean).map((one) => [one, `node_modules/${one}`]),
    ...[...modules].map((line) => line.split("\t")),
  ];
  writeFileSync(out(name), [iconsNotice, ...parts.map(([part, dir]) => `==== ${part}\n\n${licence(dir).join("\n")}`)].join("\n"));
}
writeNotices("NOTICES.txt", "norn/cmd/norn-page", "main.tsx");
writeNotices("WORKSHOP-NOTICES.txt", "norn/cmd/norn-workshop", "workshop/main.tsx");
