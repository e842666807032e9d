// Builds the runtime that `norn publish` embeds: the engine as WebAssembly, and the page round it.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const out = (name) => `../site/runtime/${name}`;
const go = (args, env) => execFileSync("go", args, { encoding: "utf8", env: { ...process.env, ...env } }).trim();
const bundle = (entry, define) =>
  buildSync({ entryPoints: [`src/${entry}`], bundle: true, minify: true, write: false, target: "es2022", define }).outputFiles[0].text;

go(["build", "-trimpath", "-ldflags=-s -w", "-o", out("norn.wasm"), "norn/cmd/norn-page"], { GOOS: "js", GOARCH: "wasm" });
writeFileSync(out("norn.wasm.gz"), gzipSync(readFileSync(out("norn.wasm")), { level: 9 }));
rmSync(out("norn.wasm"));

const root = go(["env", "GOROOT"]);
const worker = `${readFileSync(`${root}/lib/wasm/wasm_exec.js`, "utf8")}\n${bundle("worker.ts")}`;
writeFileSync(out("page.js"), bundle("main.tsx", { WORKER_SOURCE: JSON.stringify(worker) }));
writeFileSync(out("page.css"), bundle("page.css"));
writeFileSync(out("sw.js"), bundle("sw.ts"));

// The pictures that Norn keeps, each as a line of its name and its outline.
const iconSet = "node_modules/@iconify-json/game-icons";
const { icons } = JSON.parse(readFileSync(`${iconSet}/icons.json`, "utf8"));
const outline = (name) => [...icons[name].body.matchAll(/ d="([^"]*)"/g)].map(([, path]) => path).join("");
const kept = readFileSync("../../../core/game/icons.txt", "utf8").trim().split("\n");
writeFileSync(out("icons.txt"), kept.map((name) => `${name} ${outline(name)}`).join("\n"));
const iconsNotice = `==== game-icons.net

The pictures are by Lorc, Delapouite and the other artists of https://game-icons.net, and are used
under the licence CC BY 3.0: https://creativecommons.org/licenses/by/3.0/
`;

// The licences of all that is in the page, which must travel with it.
const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}";
const modules = new Set(go(["list", "-deps", "-f", format, "norn/cmd/norn-page"], { GOOS: "js", GOARCH: "wasm" }).split(/\n+/));
const parts = [
  ["Go", root],
  ["preact", "node_modules/preact"],
  ["idb", "node_modules/idb"],
  ...[...modules].map((line) => line.split("\t")),
];
const licence = (dir) =>
  readdirSync(dir)
    .filter((name) => /^(licen[sc]e|copying)/i.test(name))
    .map((name) => readFileSync(`${dir}/${name}`, "utf8"));
const notices = parts.map(([name, dir]) => `==== ${name}\n\n${licence(dir).join("\n")}`);
writeFileSync(out("NOTICES.txt"), [iconsNotice, ...notices].join("\n"));
