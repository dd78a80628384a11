// Moves bests, stars and the streak to another device with no server. They travel after the # of a
// link, which a browser sends to nobody, as deflated saved data: see src/play/records/summary.h.
import { deflateSync, inflateSync, strToU8 } from "fflate";
import { encode } from "uqr";

import { fromBase64, toBase64 } from "../packing.js";
import { fill, make, shape } from "../dom.js";
import { call, read } from "../engine.js";
import { replaceAddress } from "../history.js";
import { translate } from "../i18n.js";
import { attempt } from "../optional.js";
import { button, buttonRow, remark } from "./controls.js";
import { linkTo } from "./links.js";
import { importProfile } from "./settings.js";
import { offer } from "./share.js";
import { refresh, report } from "./sheet.js";

const MOST_IN_QR = 2900; // characters; the largest code holds 2,953
const EASY_TO_SCAN = 1200;
const DAY_MS = 86_400_000;

/** @param {boolean} brief */
function link(brief) {
  // The streak may have ended yesterday, and a date may lie a day from the one in UTC.
  const since = Date.now() - (call("streak") + 3) * DAY_MS;
  return linkTo(`records=${toBase64(deflateSync(strToU8(read("write_summary", brief, since)), { level: 9 }))}`);
}

/** Black on white in every theme, which scanners need. @param {string} text */
function qrCode(text) {
  const { size, data } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((black, x) => (black ? `M${x} ${y}h1v1h-1z` : "")));
  const attributes = { id: "records-qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": translate("transfer.qr") };
  return shape("svg", attributes, shape("path", { d: squares.join("") }));
}

/** @param {HTMLElement} body */
export function fillTransfer(body) {
  const whole = link(false);
  const scanned = whole.length <= EASY_TO_SCAN ? whole : link(true);
  const fits = scanned.length <= MOST_IN_QR;
  fill(
    body,
    remark("transfer.about"),
    fits && qrCode(scanned),
    (!fits || scanned !== whole) && remark(fits ? "transfer.brief" : "transfer.too_long"),
    offer("records", translate("transfer.link"), whole),
  );
}

/** No more is unpacked than the engine needs to see that it is too large. */
function receive() {
  const packed = location.hash.replace("#records=", "");
  const text = attempt(() => inflateSync(fromBase64(packed), { out: new Uint8Array(call("inbox_size")) }));
  if (!text || importProfile(text)) {
    report(translate("transfer.damaged"), true);
  } else {
    replaceAddress(location.pathname + location.search);
    refresh();
  }
}

/** It asks first, since a link may be someone else's, and a merge cannot be undone. @param {HTMLElement} body */
export function fillReceive(body) {
  const waits = location.hash.startsWith("#records=");
  fill(
    body,
    make("p", {}, translate("transfer.ask")),
    waits && buttonRow(button("receive", "download", translate("transfer.add"), receive)),
  );
}
