// A date's results as a few lines for a chat. They tell how it went, and nothing of how to do it.
import { translate } from "../i18n.js";
import { DAY_MS, gamesOf, streakLine } from "../today.js";

const MEDALS = ["▫️", "🥉", "🥈", "🥇"];

/** @param {import("../today.js").DailyGame["name"]} name @param {number} [count] */
export const scoreText = (name, count) =>
  count === undefined ? translate("value.nothing") : translate(name === "daily_puzzle" ? "result.moves" : "share.points", { count });

/** @param {number} date @returns {{text: string, fragment: string}} The link is to that date's puzzle. */
export function dayResult(date) {
  const written = new Date(date * DAY_MS).toISOString().slice(0, 10);
  const heading = ["Ouro", written, streakLine()].filter(Boolean).join(" · ");
  const lines = gamesOf(date).map(({ name, medal, best }) => `${MEDALS[medal]} ${translate(`mode.${name}`)} · ${scoreText(name, best)}`);
  return { text: [heading, ...lines].join("\n"), fragment: `level=daily-${written}` };
}
