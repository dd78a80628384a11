// A real terminal for tests: a private tmux server with one pane, and a home folder of its own.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { OURO, TODAYS_TZ, temporaryFolder } from "./ouro.js";

const PATIENCE_MS = 60_000;
const POLLS = 4000;

/** The environment of a player whose files all lie under `home`. */
export function environment(home, more = {}) {
  return { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8", TZ: TODAYS_TZ, ...more };
}

export function recordsPath(home) {
  return join(home, ".local/share/ouro/records.txt");
}

export function writeRecords(home, text) {
  mkdirSync(join(recordsPath(home), ".."), { recursive: true });
  writeFileSync(recordsPath(home), text);
}

/** The stored runs, the oldest first. */
export function storedRuns(home) {
  const text = existsSync(recordsPath(home)) ? readFileSync(recordsPath(home), "utf8") : "";
  return text.split("\n").filter((line) => line.startsWith("run ")).map((line) => {
    const [, , key, score, elapsed, status, ending, player, ...fields] = line.split(" ");
    return { key, score: Number(score), elapsed: Number(elapsed), status, ending, player, fields };
  });
}

/** Waits until `condition` gives something, and returns that. */
export async function until(condition, { explain = () => condition, patienceMs = PATIENCE_MS, everyMs = patienceMs / POLLS } = {}) {
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await sleep(everyMs)) {
    const result = condition();
    if (result) {
      return result;
    }
  }
  assert.fail(`waited in vain for ${explain()}`);
}

/** A field of a process's status, or undefined once it is gone. */
function statusOf(pid, field) {
  try {
    return new RegExp(`^${field}:\\s*(\\w+)`, "m").exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1];
  } catch {
    return undefined;
  }
}

const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

export class Terminal {
  /** The screen as it was before the latest keys, until a test has waited for their effect. */
  #beforeKeys;

  /**
   * Runs `ouro args` until the test `t` ends, and afterwards shows "exit=<status>".
   * `script` is given that command and returns the shell script to run around it.
   */
  constructor(t, args, options = {}) {
    const { columns = 80, rows = 24, env = {}, program = OURO, script = (game) => game } = options;
    this.home = options.home ?? temporaryFolder();
    const own = temporaryFolder();
    this.socket = join(own, "tmux");
    this.pidFile = join(own, "pid");
    const settings = Object.entries({ TERM: "tmux-256color", ...environment(this.home, env) });
    const game = [
      "sh", "-c", `echo $$ >${quoted(this.pidFile)}; exec "$@"`, "sh",
      "env", "-i", ...settings.map((pair) => pair.join("=")), program, ...args,
    ].map(quoted).join(" ");
    writeFileSync(join(own, "run.sh"), `trap : INT QUIT\n${script(game)}\necho "exit=$?"\nexec cat\n`);
    writeFileSync(join(own, "tmux.conf"), "set -g status off\nset -g set-clipboard on\n");
    this.tmux("-f", join(own, "tmux.conf"), "new-session", "-d", "-x", `${columns}`, "-y", `${rows}`,
      "-c", this.home, "sh", join(own, "run.sh"));
    t.after(() => this.close());
  }

  tmux(...args) {
    const env = environment(this.home);
    return execFileSync("tmux", ["-u", "-S", this.socket, ...args], { encoding: "utf8", env });
  }

  /** As when the window is closed. */
  close() {
    spawnSync("tmux", ["-S", this.socket, "kill-server"]);
  }

  get pid() {
    return Number(readFileSync(this.pidFile, "utf8"));
  }

  /** The kernel's letter for the program: R runs, S sleeps, D waits for the disk, T is stopped, Z has ended. */
  get state() {
    return statusOf(this.pid, "State") ?? "Z";
  }

  /** How often the program has gone to sleep. */
  get sleeps() {
    return Number(statusOf(this.pid, "voluntary_ctxt_switches"));
  }

  /** Keys by tmux's names, such as "Up", "C-z" or "w". They arrive together. */
  press(...keys) {
    this.#beforeKeys = this.tmux("capture-pane", "-p", ";", "send-keys", "--", ...keys);
  }

  type(text) {
    this.tmux("send-keys", "-l", "--", text);
  }

  /** As the terminal's own Paste does it. */
  paste(text) {
    this.tmux("set-buffer", "--", text);
    this.tmux("paste-buffer", "-p");
  }

  resize(columns, rows) {
    this.tmux("resize-window", "-x", `${columns}`, "-y", `${rows}`);
  }

  screen({ colours = false } = {}) {
    return this.tmux("capture-pane", "-p", ...(colours ? ["-e", "-N"] : []));
  }

  /** One of tmux's facts about the pane, such as "cursor_flag". */
  fact(name) {
    return this.tmux("display-message", "-p", `#{${name}}`).trim();
  }

  /** Waits until the screen matches a pattern or satisfies a function, and returns the screen. */
  async shows(wanted, options = {}) {
    let screen = "";
    const holds = typeof wanted === "function" ? wanted : (text) => wanted.test(text);
    await until(() => holds(screen = this.screen()), { explain: () => `${wanted} on\n${screen}`, ...options });
    this.#beforeKeys = undefined;
    // That screen may have been half drawn. The next is whole, but a moving game may have gone on by then.
    await until(() => !"RD".includes(this.state), { everyMs: 2 });
    const whole = this.screen();
    return holds(whole) ? whole : screen;
  }

  /** Moves a menu's selection down to the row that starts with `label`, and presses `key`. */
  async choose(label, key = "Enter") {
    const selection = (screen) => /^\s*[►>] (\S.*?)(?: {2}|$)/m.exec(screen)?.[1];
    const passed = new Set();
    const isThisMenu = (screen) => screen !== this.#beforeKeys && selection(screen);
    for (let row = selection(await this.shows(isThisMenu)); !row.startsWith(label);) {
      assert.ok(!passed.has(row), `no row starts with "${label}" among ${[...passed]}`);
      passed.add(row);
      this.press("Down");
      row = selection(await this.shows((screen) => ![row, undefined].includes(selection(screen))));
    }
    this.press(key);
  }
}

/** The board on a screen drawn with --ascii, as rows of two-character cells. Empty if there is none. */
export function boardOf(screen) {
  const lines = screen.split("\n");
  const top = lines.findIndex((line) => /^\s*\+.*\+/.test(line));
  const bottom = lines.findLastIndex((line) => /^\s*\+.*\+/.test(line));
  const [frame] = /^\s*\+[^+]*\+/.exec(lines[top]) ?? [""];
  return lines.slice(top + 1, Math.max(0, bottom))
    .map((line) => line.slice(frame.indexOf("+") + 1, frame.length - 1).match(/../g) ?? []);
}

const HEADINGS = { "/\\": "up", "@>": "right", "\\/": "down", "<@": "left" };

/** The places of the cells that show `glyph`, row by row. */
export function cellsOf(screen, glyph) {
  return boardOf(screen).flatMap((row, y) => row.flatMap((cell, x) => (cell === glyph ? [[x, y]] : [])));
}

/** The leftmost head as "x,y heading", or undefined. */
export function headOf(screen) {
  const heads = Object.entries(HEADINGS).flatMap(
    ([glyph, heading]) => cellsOf(screen, glyph).map(([x, y]) => ({ x, text: `${x},${y} ${heading}` })));
  return heads.sort((a, b) => a.x - b.x)[0]?.text;
}

/** Waits for a game drawn with --ascii to end at the edge, in the cell "x,y". */
export async function endsAt(terminal, cell) {
  const screen = await terminal.shows(/Hit the edge/);
  assert.ok(cellsOf(screen, "XX").some((hit) => `${hit}` === cell), screen);
}
