// Reads config.js, which a learner edits. One bad value gives a message and all the defaults.
import { runConfig } from "../assets.js";
import { ask, call } from "../engine.js";
import { explain, translate } from "../i18n.js";
import { attempt } from "../optional.js";
import { warn } from "../warnings.js";

const DEFAULTS = { move_every: 7, cell_size: "fit", width: 20, height: 20 };
/** These say where the game is published, and change nothing in it. */
const ADDRESSES = ["site_url", "rooms_url"];
const [SMALLEST_CELL, LARGEST_CELL] = [4, 200];
const SEEN_KEY = "ouro.config";
let brokenLine = 0;
/** Since the last visit. */
export let edited = false;

export async function loadConfig() {
  addEventListener("error", ({ filename, lineno }) => {
    brokenLine ||= filename?.includes("config.js") ? lineno : 0;
  });
  await runConfig().catch(() => {}); // applyConfig() reports a missing file
}

/**
 * Passes the values to the engine, and returns what is wrong with them.
 * @param {Record<string, unknown>} given
 */
function findFault(given) {
  const stranger = Object.keys(given).find((name) => !Object.hasOwn(DEFAULTS, name) && !ADDRESSES.includes(name));
  if (stranger) {
    return translate("config.unknown", { name: stranger });
  }
  const { move_every, cell_size, width, height } = { ...DEFAULTS, ...given };
  if (
    cell_size !== "fit" &&
    !(Number(cell_size) >= SMALLEST_CELL && Number(cell_size) <= LARGEST_CELL)
  ) {
    return translate("config.cell_size", { least: SMALLEST_CELL, most: LARGEST_CELL });
  }
  const options = [
    move_every !== DEFAULTS.move_every && `move_every=${move_every}`,
    (width !== DEFAULTS.width || height !== DEFAULTS.height) && `size=${width}x${height}`,
  ];
  const refusal = ask("configure", options.filter(Boolean).join("&"));
  return refusal && explain(refusal);
}

/** The values apply to the Challenge, so a new edit opens that. @param {object} given */
function showEdit(given) {
  const values = JSON.stringify({ ...DEFAULTS, ...given }, Object.keys(DEFAULTS));
  const seen = attempt(() => localStorage.getItem(SEEN_KEY)) ?? JSON.stringify(DEFAULTS);
  if (values !== seen) {
    attempt(() => localStorage.setItem(SEEN_KEY, values));
    call("choose", "mode=challenge");
    edited = true;
  }
}

/** An address from config.js, ending in a slash, or "". @param {"site_url" | "rooms_url"} name */
export function configuredAddress(name) {
  const address = String(Reflect.get(globalThis, "ouroConfig")?.[name] ?? "").trim();
  return address && address.replace(/\/?$/, "/");
}

/** Returns the cell size, if one is given. */
export function applyConfig() {
  const given = Reflect.get(globalThis, "ouroConfig");
  const unread = brokenLine
    ? translate("config.syntax", { line: brokenLine })
    : translate("config.missing");
  const cause = given && typeof given === "object" ? findFault(given) : unread;
  if (cause) {
    warn("config.refused", { cause });
    return;
  }
  showEdit(given);
  if (Number(given.cell_size)) {
    call("mark_modified");
    return Number(given.cell_size);
  }
}
