// Studying a game: opens what Battlesnake's command line recorded, and has the champion find the
// losing moves. src/wasm/computer/study.c does the work of both.
import { computerCode } from "./computer.js";
import { byId, make } from "./dom.js";
import { ask, read } from "./engine.js";
import { on, tell, view } from "./game.js";
import { say } from "./i18n.js";
import { warn, withdraw } from "./warnings.js";
import { Wasm } from "./wasm.js";
import { askWorker } from "./worker.js";

/**
 * Opens a file that is no .ouro file. Answers with the refusal of one that cannot be a recording either.
 * @param {File} file @param {import("./types.js").Refusal} refusal
 * @returns {Promise<import("./types.js").Refusal | null>}
 */
export async function openRecording(file, refusal) {
  /** @type {Wasm<ComputerExports>} */
  const reader = new Wasm();
  await reader.start(await computerCode());
  const bytes = new Uint8Array(await file.slice(0, reader.call("recording_room")).arrayBuffer());
  const address = reader.call("reserve", bytes.length);
  reader.bytesAt(address).set(bytes);
  const own = reader.ask("read_recording", address, bytes.length);
  if (own) {
    return own.error === "replay_not_a_replay" ? refusal : own;
  }
  return ask("open_file", reader.read("recording_replay"));
}

/** Ends the analysis that is under way. @type {(() => void) | undefined} */
let stop;

/** @param {number[]} [findings] */
function showFindings(findings) {
  (findings ? withdraw : warn)("page.not_loaded");
  tell("show_analysis", Uint8Array.from(findings ?? []));
}

export function startAnalysis() {
  // Beside the board and not in the dock, whose buttons must stay under the finger.
  const finding = make("p", { id: "finding", hidden: "" });
  byId("status").append(finding);
  on("view", () => {
    finding.hidden = !view.note.key.startsWith("analysis.");
    finding.textContent = finding.hidden ? "" : say(view.note);
    if (view.analysing) {
      stop ??= askWorker(computerCode(), ["analyse", read("write_link", "replay")], showFindings);
    } else {
      stop?.();
      stop = undefined;
    }
  });
}
