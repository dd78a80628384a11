// deploy/Caddyfile in a real Caddy, whose own authority signs the certificate, as compose.yaml runs it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import https from "node:https";
import { join as joinPath } from "node:path";
import { test } from "node:test";

import { ROOT, freePort, temporaryFolder } from "../support/ouro.js";
import { join } from "./guest.js";
import { PASSWORD, request, serverFor, until } from "./support.js";

test("behind Caddy, the first teacher signs up by the printed link, and a room opens", async (t) => {
  const folder = temporaryFolder();
  const domain = `localhost:${await freePort()}`;
  const url = `https://${domain}/`;
  const server = await serverFor(t, { args: ["--data", temporaryFolder(), "--public-url", url] });
  // These keep Caddy to loopback, and out of the system's list of authorities.
  const options = ["admin off", "skip_install_trust", "auto_https disable_redirects", "default_bind 127.0.0.1"];
  writeFileSync(joinPath(folder, "Caddyfile"), `{\n${options.join("\n")}\n}\nimport ${joinPath(ROOT, "deploy/Caddyfile")}\n`);
  const env = { PATH: process.env.PATH, HOME: folder, DOMAIN: domain, OURO_PORT: server.port };
  const caddy = spawn("caddy", ["run"], { cwd: folder, env, stdio: "ignore" });
  t.after(() => caddy.kill());

  const authority = joinPath(folder, ".local/share/caddy/pki/authorities/local/root.crt");
  await until(() => existsSync(authority) && readFileSync(authority, "utf8").includes("END"));
  const tls = { client: https, ca: readFileSync(authority), family: 4, headers: { origin: `https://${domain}` } };
  await until(() => request(`${url}healthz`, tls).catch(() => false));

  const [, invitation] = server.greeting.match(new RegExp(`${url}teach/#first=(\\w+)`));
  const body = JSON.stringify({ invitation, name: "Ms Reed", password: PASSWORD });
  const headers = { ...tls.headers, "content-type": "application/json" };
  const reply = await request(`${url}api/first-teacher`, { ...tls, method: "POST", headers, body });
  assert.equal(reply.status, 200);
  assert.match(String(reply.headers["set-cookie"]), /; Secure/);
  assert.equal((await join(url, "CADDY", tls)).you, 0);
});
