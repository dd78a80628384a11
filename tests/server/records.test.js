// The records that a player keeps with their account.
import assert from "node:assert/strict";
import { test } from "node:test";

import { PASSWORD, accepted, holds, serverFor, signedUp } from "./support.js";

test("records are kept only on request, for their owner, from the latest version, and go with the account", async (t) => {
  const server = await serverFor(t);
  const [ada, bob] = [await signedUp(server, "Ada"), await signedUp(server, "Bob")];
  const load = async (student) => accepted(await student.post("records"));
  const send = async (student, version, text) => accepted(await student.post("keep-records", { version, text }));
  assert.equal((await send(ada, "0", "unasked")).is_stored, false);
  assert.equal((await load(ada)).text, undefined);

  accepted(await ada.post("start-records"));
  const { version } = await load(ada);
  const replies = await Promise.all(["first text", "second text"].map((text) => send(ada, version, text)));
  assert.deepEqual(replies.map(({ is_stored }) => is_stored).sort(), [false, true]);
  accepted(await ada.post("start-records"));
  const kept = await load(ada);
  assert.equal(kept.text, replies[0].is_stored ? "first text" : "second text");
  assert.deepEqual(replies.map((reply) => reply.version), [kept.version, kept.version]);

  assert.equal((await load(bob)).text, undefined);
  assert.equal((await send(bob, kept.version, "Bob's")).is_stored, false);
  assert.equal((await bob.post("records", { account: await ada.id() })).json.error, "other_account");

  const largest = `${"stars nook 3".padEnd(127)}\n`.repeat(16384);
  assert.equal((await ada.post("keep-records", { version: kept.version, text: `${largest}x` })).status, 413);
  assert.ok((await send(ada, kept.version, largest)).is_stored);
  accepted(await ada.post("drop-records"));
  assert.ok(!holds(server, "stars nook 3"));

  accepted(await ada.post("start-records"));
  await send(ada, (await load(ada)).version, "stars meadow 2");
  assert.ok(holds(server, "stars meadow 2"));
  accepted(await ada.post("delete-account", { password: PASSWORD }));
  assert.ok(!holds(server, "stars meadow 2"));
});
