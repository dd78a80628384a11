// The host's backups: downloading one, and putting one in the place of the course.
import { make } from "../js/dom.js";
import { fileChooser, today } from "../js/files.js";
import { isolate, locale } from "../js/i18n.js";
import { button, card, confirm, hint, openDialog, row } from "./controls.js";
import { download, identify, post } from "./server.js";
import { say } from "./words.js";

const PIECE_BYTES = 300_000; // as base64 it must fit in a request

/** @param {File} file */
async function upload(file) {
  for (let offset = 0; offset === 0 || offset < file.size; offset += PIECE_BYTES) {
    const bytes = new Uint8Array(await file.slice(offset, offset + PIECE_BYTES).arrayBuffer());
    const piece = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    await post("teach/upload-backup", { offset, piece });
  }
}

/** @param {string} label @param {string} name On the server. @param {File} [file] To send first. */
function askToRestore(label, name, file) {
  confirm("backups.restore", { name: isolate(label) }, async () => {
    if (file) {
      await upload(file);
    }
    await post("teach/restore", { name });
    await identify();
    openDialog(say("home.backup"), make("p", { role: "status" }, say("backups.restored")));
  });
}

/** Reads a name such as before-restore-2027-01-31-081500.db. @param {string} name */
function describe(name) {
  const [, kind, day, hours, minutes] = name.match(/^(daily|before-upgrade|before-restore)-([\d-]{10})(?:-(\d\d)(\d\d))?/) ?? [];
  const time = new Date(`${day}T${hours ?? "00"}:${minutes ?? "00"}`);
  const when = time.toLocaleString(locale(), { dateStyle: "medium", timeStyle: hours ? "short" : undefined });
  return { name, time: time.getTime() || 0, label: kind ? say(`backups.${kind}`, { when }) : name };
}

/** @param {ReturnType<typeof describe>} backup */
function drawBackup({ name, label }) {
  const save = button("backups.download", () => download("teach/backup", { name }, name));
  return make("li", {}, make("span", {}, label), row(save, button("backups.restore", () => askToRestore(label, name))));
}

async function showKept() {
  const { backups } = await post("teach/backups");
  const newestFirst = /** @type {string[]} */ (backups).map(describe).sort((a, b) => b.time - a.time);
  const chooser = fileChooser(false, async (file) => askToRestore(file.name, "uploaded", file));
  openDialog(
    say("backups.title"),
    backups.length > 0 ? make("ul", { class: "list" }, ...newestFirst.map(drawBackup)) : hint("backups.none"),
    row(button("backups.from_file", () => chooser.click()), chooser),
  );
}

/** @param {boolean} hasFailed Today's. */
export function backupCard(hasFailed) {
  const fresh = button("home.download_backup", () => download("teach/backup", {}, `course-${today()}.db`));
  const alert = hasFailed && make("p", { class: "alert" }, say("backups.failed"));
  return card("home.backup", hint("home.backup_about"), alert, row(fresh, button("backups.title", showKept)));
}
