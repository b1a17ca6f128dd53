// Serves a built page on loopback.

import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";

/** @import { ServerResponse } from "node:http" */

export const SITE = process.env.SITE ?? path.join(import.meta.dirname, "../../../target/web");
/** Not the top of the host, to show that the page does not need to be there. */
export const DIRECTORY = "/games/arcade/";
/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};
const EMBEDDING = `<!doctype html><link rel="icon" href="data:,"><body style="height: 300vh">
  <iframe src="${DIRECTORY}" width="800" height="450"></iframe>`;

/** The built page's files, by relative path. */
export function readSite() {
  const entries = readdirSync(SITE, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => path.join(entry.parentPath, entry.name));
  return new Map(files.map((file) => [path.relative(SITE, file), readFileSync(file)]));
}

/** The name of the built page's version directory. */
export const VERSION = readdirSync(SITE).find((name) => name.startsWith("v-")) ?? "";

export async function startServer() {
  const server = createServer(({ url = "" }, response) => {
    const urlPath = url.replace(/\?.*/, "").replace(/\/$/, "/index.html");
    host.requestedPaths.push(urlPath);
    if (host.intercept(urlPath, response)) return;
    const contents = host.files.get(urlPath);
    if (!contents) return void response.writeHead(404).end();
    response.setHeader("content-type", CONTENT_TYPES[path.extname(urlPath)] ?? "application/octet-stream");
    response.end(contents);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const host = {
    /** A page that has the other in an iframe. */
    embedding: `http://127.0.0.1:${port}/`,
    url: `http://127.0.0.1:${port}${DIRECTORY}`,
    /** Contents by absolute path. @type {Map<string, Buffer>} */
    files: new Map([["/index.html", Buffer.from(EMBEDDING)]]),
    /** @type {string[]} */
    requestedPaths: [],
    /**
     * Sees each request first, and returns true if it has taken it.
     * @type {(path: string, response: ServerResponse) => unknown}
     */
    intercept: () => false,

    /** Replaces all that is below `directory`. @param {string} directory @param {Map<string, Buffer>} files */
    publish(directory, files) {
      for (const name of host.files.keys()) if (name.startsWith(directory)) host.files.delete(name);
      files.forEach((contents, name) => host.files.set(directory + name, contents));
    },

    /** Drops every connection from now on. */
    disconnect() {
      host.intercept = (_, response) => response.destroy();
    },

    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  host.publish(DIRECTORY, readSite());
  return host;
}
