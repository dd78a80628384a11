// `ouro records`.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { lstatSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { assertRefused, ouro, OURO, temporaryFolder } from "../support/ouro.js";
import { environment, recordsPath, storedRuns, writeRecords } from "../support/terminal.js";

const save = (...lines) => ["ouro-save 2", ...lines, "end", ""].join("\n");
const records = (home, args, input) => ouro(["records", ...args], { env: environment(home, { TZ: "UTC" }), input });
const SAVED = save(
  "set theme light",
  "run 1000 mode=challenge 5 12340 won goal own",
  "run 2000 mode=classic 40 9000 dead self own",
  "run 3000 mode=classic 12 9000 dead edge own",
  "run 4000 mode=classic 397 9000 won full_board assisted",
);

test("list shows each best", () => {
  const home = temporaryFolder();
  assert.equal(records(home, []).stdout, "No records yet.\n");
  writeRecords(home, SAVED);
  assert.equal(records(home, []).stdout, "      40  1970-01-01  mode=classic\n  12.3 s  1970-01-01  mode=challenge\n");
  assert.match(ouro(["records"], { env: environment(home, { TZ: "GMT+1" }) }).stdout, /^ +40 {2}1969-12-31/); // the player's own date
  assert.deepEqual(JSON.parse(records(home, ["list", "--json"]).stdout)[0],
    { key: "mode=classic", score: 40, elapsed_ms: 9000, started_at: 2000 });
});

test("an export restores everything, and an import loses nothing", () => {
  const [first, second] = [temporaryFolder(), temporaryFolder()];
  writeRecords(first, SAVED);
  assert.equal(records(first, ["export"]).stdout, SAVED);
  writeRecords(second, save("set theme dark", "run 5000 mode=classic 50 9000 dead self own"));
  assert.equal(records(first, ["export", join(first, "backup")]).status, 0);
  assert.match(records(second, ["import", join(first, "backup")]).stdout,
    /^Merged 4 runs into .*\nSettings that differ .*: 1\.\n$/);
  assert.equal(records(second, ["export"]).stdout,
    SAVED.replace("light", "dark").replace("end\n", "run 5000 mode=classic 50 9000 dead self own\nend\n"));
});

test("an import names what a limit dropped, and a file past a limit is refused", () => {
  const home = temporaryFolder();
  const history = (count) => save(...Array.from({ length: count }, (_, at) => `run ${at} mode=classic 0 1 dead self own`));
  assert.match(records(home, ["import", "-"], history(2003)).stdout, /dropped at the history.s limit: 3\./);
  assertRefused(records(home, ["import", "-"], history(20_000)), /over the limit/);
});

test("of many programs that save at once, none loses another's run", async () => {
  const home = temporaryFolder();
  const scores = [...Array(8).keys()];
  await Promise.all(scores.map((score) => {
    writeFileSync(join(home, `${score}`), save(`run ${score + 1} mode=classic ${score} 1 dead self own`));
    return promisify(execFile)(OURO, ["records", "import", join(home, `${score}`)], { env: environment(home) });
  }));
  assert.deepEqual(storedRuns(home).map((run) => run.score), scores);
});

test("a records file that is a symbolic link stays one", () => {
  const home = temporaryFolder();
  writeRecords(home, save());
  renameSync(recordsPath(home), join(home, "elsewhere"));
  symlinkSync(join(home, "elsewhere"), recordsPath(home));
  records(home, ["import", "-"], SAVED);
  assert.ok(lstatSync(recordsPath(home)).isSymbolicLink());
  assert.equal(readFileSync(join(home, "elsewhere"), "utf8"), SAVED);
});

test("damage on either side costs its line, is named, and blocks no import", () => {
  const home = temporaryFolder();
  const damaged = SAVED.replace("40 9000 dead self", "40 9000 dead");
  writeRecords(home, damaged);
  const { stdout, stderr, status } = records(home, ["import", "-"], SAVED.replace("won goal", "won"));
  assert.equal(status, 0);
  assert.match(stdout, /Damaged lines left out: 1\./);
  assert.equal(readFileSync(/Lines left out: 1\..* kept as (.*)/.exec(stderr)[1], "utf8"), damaged);
  assert.equal(readFileSync(recordsPath(home), "utf8"), SAVED);
});

test("what cannot be read at all is named, and nothing is touched", () => {
  const home = temporaryFolder();
  writeRecords(home, SAVED);
  assertRefused(records(home, ["import", "-"], ""), /not Ouro's saved data/);
  assertRefused(records(home, ["import"]), /missing the file to import/);
  assert.equal(readFileSync(recordsPath(home), "utf8"), SAVED);

  writeRecords(home, "ouro-save 9\n");
  for (const args of [["list"], ["export"], ["import", "-"]]) {
    assertRefused(records(home, args, SAVED), /records\.txt: .*newer version/);
  }
  assert.equal(readFileSync(recordsPath(home), "utf8"), "ouro-save 9\n");
});
