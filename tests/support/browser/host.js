// A static host on loopback for the built site. A test can change what it serves, and stop it.
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

import { SITE } from "../ouro.js";

const SUB_PATH = "/games/ouro/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};
// As strict as that of `ouro serve`, so that an inline script or style that the build did not list fails here too.
const [SCRIPTS, STYLES] = readFileSync(join(SITE, "inline-hashes.txt"), "utf8").split("\n");
const POLICY =
  `default-src 'none'; script-src 'self' 'wasm-unsafe-eval' ${SCRIPTS}; style-src 'self' ${STYLES}; ` +
  "img-src 'self' data: blob:; connect-src 'self'; manifest-src 'self'; worker-src 'self'";

/**
 * Gives { url, folder, files, headers, requests, reachable, close }. `files` holds texts that replace the
 * folder's, or promises of them.
 */
export async function startHost(folder = SITE) {
  const host = { folder, files: {}, headers: {}, requests: [], reachable: true };
  const server = createServer(async (request, response) => {
    if (!host.reachable) {
      request.socket.destroy();
      return;
    }
    const { pathname } = new URL(request.url, host.url);
    const path = pathname.slice(SUB_PATH.length).replace(/(^|\/)$/, "$1index.html");
    const file = join(host.folder, path);
    const found = pathname.startsWith(SUB_PATH) && existsSync(file) && statSync(file).isFile();
    host.requests.push(path);
    const content = (await host.files[path]) ?? (found ? readFileSync(file) : undefined);
    response.writeHead(content === undefined ? 404 : 200, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      "Content-Security-Policy": POLICY,
      "Cache-Control": "max-age=600", // as on common static hosts
      ...host.headers,
    });
    response.end(content);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  host.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
