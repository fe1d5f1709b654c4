// A built site on loopback under a sub-path, gzipped as a static host would, and Chromium to read it.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const PREFIX = "/team/index/";
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".json": "application/json", ".svg": "image/svg+xml" };

export async function serve(folder) {
  const sent = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = pathname.startsWith(PREFIX) && (await readFile(join(folder, pathname.slice(PREFIX.length))).catch(() => false));
    if (!file) return response.writeHead(404).end();
    const body = gzipSync(file);
    sent.push(body.length);
    response.writeHead(200, { "Content-Type": TYPES[extname(pathname)] ?? "text/plain", "Content-Encoding": "gzip" }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { url: `http://127.0.0.1:${server.address().port}${PREFIX}`, sent, close: () => server.close().closeAllConnections() };
}

// Set CHROMIUM to use a browser that is not on PATH.
export function launch() {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) => ["chromium", "google-chrome"].map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  return chromium.launch({ executablePath, args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"] });
}
