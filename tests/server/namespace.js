// Runs a test file again in a network and with mounts of its own, which reach nothing outside.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

/** The server's address on that network, and that of another computer. */
export const [HERE, THERE] = ["192.0.2.1", "192.0.2.2"];

// The network must be at rest before a test begins, since Chromium fails the requests that wait for
// a connection whenever an address or a link changes. So this waits until both links are running, and
// makes their packets too small for IPv6, which would give each an address a second or two later.
const SET_UP = `ip link set lo up && ip link add lan0 mtu 1200 type veth peer name veth1 mtu 1200 &&
  ip address add ${HERE}/24 dev lan0 && ip address add ${THERE}/24 dev veth1 &&
  ip link set lan0 up && ip link set veth1 up &&
  timeout 60 sh -c 'until [ "$(ip link show | grep -c "state UP")" = 2 ]; do sleep 0.02; done'`;

/** Calls `addTests` in there, or says that this system allows no such thing. */
export function inNamespace(fileUrl, addTests) {
  if (process.env.OURO_IN_NAMESPACE) {
    return addTests();
  }
  const env = { ...process.env, OURO_IN_NAMESPACE: "1", PATH: `${process.env.PATH}:/usr/sbin:/sbin` };
  delete env.NODE_TEST_CONTEXT;
  const inside = (script, ...words) => spawnSync("unshare", ["-rnm", "sh", "-c", script, ...words], { env, stdio: "inherit" });
  const skip = inside(SET_UP).status !== 0 && "SKIPPED: this system cannot make a network namespace";
  return test("in a network namespace", { skip }, () => {
    assert.equal(inside(`${SET_UP} && exec "$0" "$@"`, process.execPath, ...process.execArgv, fileURLToPath(fileUrl)).status, 0);
  });
}
