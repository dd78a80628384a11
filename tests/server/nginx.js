// Runs a real nginx on loopback, with TLS and the project's deploy/nginx.conf, before a server.
import { execFileSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import https from "node:https";
import { join } from "node:path";

import { ROOT, freePort, temporaryFolder } from "../support/ouro.js";
import { request, until } from "./support.js";

const deployed = (name) => readFileSync(join(ROOT, "deploy", name), "utf8");

/**
 * Gives the site's address, and the options with which request() trusts its certificate.
 * `pool` is two more servers, to share the rooms.
 */
export async function nginxFor(t, server, pool) {
  const folder = temporaryFolder();
  const port = await freePort();
  const certificate = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem
    -out cert.pem -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1`;
  execFileSync("openssl", certificate.split(/\s+/), { cwd: folder, stdio: "pipe" });
  const location = deployed("nginx.conf") + (pool ? deployed("nginx-rooms.conf") : "");
  const toPool = (_, number) => `:${pool[number - 1].port}`;
  const upstream = pool ? deployed("nginx-pool.conf").replace(/:800([12])/g, toPool) : "";
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off;
      ${scratch.map((name) => `${name}_temp_path ${name};`).join(" ")}
      ${upstream}
      server {
        listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        ${location.replace(":8000", `:${server.port}`)}
      }
    }`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const words = ["-p", folder, "-c", "nginx.conf", "-e", "stderr"];
  const nginx = spawn("nginx", words, { env, stdio: "inherit" });
  t.after(() => nginx.kill());

  const url = `https://127.0.0.1:${port}/snake/`;
  const tls = { client: https, ca: readFileSync(join(folder, "cert.pem")) };
  await until(() => request(`${url}healthz`, tls).catch(() => false));
  return { url, tls };
}
