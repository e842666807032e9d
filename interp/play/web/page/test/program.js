// A norn that is built afresh, a folder to work in, and a host for what it publishes.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { pathToFileURL } from "node:url";

export const work = mkdtempSync(join(tmpdir(), "norn-page-"));
process.on("exit", () => rmSync(work, { recursive: true, force: true }));
execFileSync("go", ["build", "-o", `${work}/`, "norn/cmd/norn"]);

export const norn = (args, input = "") =>
  execFileSync(join(work, "norn"), args, {
    input,
    cwd: work,
    encoding: "utf8",
    stdio: "pipe",
    env: { ...process.env, XDG_DATA_HOME: work },
  });

export function write(files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(work, name)), { recursive: true });
    writeFileSync(join(work, name), content);
  }
}

/** Publishes one file, and returns its address. */
export function publish(name, ...flags) {
  norn(["publish", `${name}.html`, ...flags]);
  return pathToFileURL(join(work, `${name}.html`)).href;
}

/** Serves the work folder on localhost. As some hosts do, it redirects a folder to its index.html. */
export async function serve() {
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url, "http://localhost");
    const file = join(work, pathname);
    const type = { ".js": "text/javascript", ".html": "text/html" }[extname(file)] ?? "application/octet-stream";
    if (pathname.endsWith("/")) response.writeHead(302, { location: `${pathname}index.html${search}` }).end();
    else if (existsSync(file)) response.writeHead(200, { "content-type": type }).end(readFileSync(file));
    else response.writeHead(204).end();
  }).listen(0, "localhost");
  await new Promise((resolve) => server.on("listening", resolve));
  server.unref();
  return { url: `http://localhost:${server.address().port}`, close: () => server.close().closeAllConnections() };
}
