// Puts the server's answers into the reader's language.
import { isolate, locale, translate } from "../js/i18n.js";

/** @param {string} code An error of the API. */
export function explainCode(code) {
  const key = `course.error.${code}`;
  const text = translate(key);
  // Those with no words of their own are faults of a program, which no student can mend.
  return text === key ? translate("course.error.other", { code }) : text;
}

/** In this computer's time zone. @param {number} ms Since 1970. */
export const formatTime = (ms) => new Date(ms).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });

/** A mark may be 7.5, and translate() would round that. It needs a whole number as one, to pick a plural. @param {number} points */
export const exactly = (points) => (Number.isInteger(points) ? points : points.toLocaleString(locale(), { maximumFractionDigits: 2 }));

/** @param {number} points */
export const formatPoints = (points) => translate("course.number", { count: exactly(points) });

/** @param {{mark: number | null, points: number}} work */
export const markOutOf = ({ mark, points }) => translate("course.work.mark", { mark: exactly(mark ?? 0), points });

/** @param {{origin_class: string}} work */
export const describeOrigin = ({ origin_class }) => translate("course.work.earlier", { name: isolate(origin_class) });
