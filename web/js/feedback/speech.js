// What a screen reader is told: each notice once, and the score now and then.
import { byId } from "../dom.js";
import { on, view } from "../game.js";
import { say, translate } from "../i18n.js";

const QUIET_MS = 4000;
let spokeAt = -Infinity;
let latestNotice = "";

const score = () => `${translate(view.stats[0].label)}: ${say(view.stats[0].value)}`;

/** @param {string} text */
export function speak(text) {
  spokeAt = performance.now();
  byId("spoken").textContent = text;
}

function speakNotice() {
  const lines = [view.headline, view.detail, view.note].filter(({ key }) => key).map(say);
  const notice = lines.length > 0 ? [...lines, score()].join("\n") : "";
  if (notice !== latestNotice) {
    latestNotice = notice;
    speak(notice);
  }
}

export function startSpeech() {
  speakNotice();
  on("view", speakNotice);
  on("ate", () => {
    if (
      view.people > 0 &&
      view.state === "playing" &&
      (!byId("spoken").textContent || performance.now() - spokeAt > QUIET_MS)
    ) {
      speak(score());
    }
  });
}
