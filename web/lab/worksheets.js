// What each address opens. docs/teach/lab.md lists them.
import { asRefusal } from "../course/api.js";
import { make } from "../js/dom.js";
import { hasWords, translate } from "../js/i18n.js";
import { assignmentNumbered, assignmentOf, botSheet, describeAssignment, handInExercise, latestOf, subjectOf } from "./class/assignment.js";
import { reviewSheet } from "./class/review.js";
import { tournamentSheet } from "./class/tournament.js";
import { Stopped } from "./common/remote.js";
import { button, words } from "./common/words.js";
import { EXERCISES, OWN_BOT, SEEDS, fileOf, gameFiles } from "./common/catalogue.js";
import { workspace } from "./work/workspace.js";
import { explainRefusal, perform } from "./work/jobs.js";
import { helpOf } from "./work/help.js";
import { check } from "./work/runs.js";
import { draftIdOf, keptAssignmentOf, startOf } from "./work/starts.js";
import { replaceText } from "./work/tools.js";
import { unpackCode } from "./work/transfer.js";

/** @typedef {import("./common/catalogue.js").Subject} Subject */
/** @typedef {import("./work/workspace.js").Worksheet} Worksheet */

/** gzip ends with a checksum and a length. */
const CHECKSUM_CHARACTERS = 12;

/** @param {Subject} subject */
export function titleOf(subject) {
  if (subject.exercise) {
    return `${EXERCISES.indexOf(subject) + 1}. ${words(`exercise.${subject.exercise}.title`)}`;
  }
  return subject.replaces ? fileOf(subject) : words("bot.title");
}

/** @param {Subject} subject */
export function textsOf({ exercise, goal = 0, replaces, board }) {
  if (exercise) {
    return [words(`exercise.${exercise}.text`), words(`exercise.${exercise}.task`, { goal, games: SEEDS })];
  }
  if (!replaces) {
    return [words("bot.text1"), words("bot.text2")];
  }
  const name = board.replace(/.*=/, "");
  return [translate([`twist.${name}`, `goal.${name}`].find(hasWords) ?? ""), words("file.text")];
}

export class Worksheets {
  #sources;
  #goTo;

  /** @param {Record<string, string>} sources By path. @param {(id: string) => Promise<void>} goTo */
  constructor(sources, goTo) {
    this.#sources = sources;
    this.#goTo = goTo;
    this.files = gameFiles(Object.keys(sources));
    this.subjects = [...EXERCISES, OWN_BOT, ...this.files];
  }

  /** With whatever was wrong with the address. @param {string} hash @returns {Promise<[Worksheet, unknown?]>} */
  async at(hash) {
    // A message may add a full stop or more words to a link.
    const parameters = [...new URLSearchParams(hash.slice(1))];
    const place = Object.fromEntries(
      parameters.map(([name, value]) => [name, value.match(/^[\w/-]*(\.c)?/)?.[0] ?? ""]),
    );
    if (place.assignment) {
      return [await this.#ofClass(place)];
    }
    const id =
      "bot" in place
        ? "bot"
        : place.file
          ? `file=${place.file}`
          : `exercise=${place.exercise ?? EXERCISES[0].exercise}`;
    const subject = this.subjects.find((each) => each.id === id);
    if (!subject) {
      return [await this.#own(EXERCISES[0]), new Stopped({ kind: "bad_link" })];
    }
    if ("code" in place) {
      return this.#shared(subject, place.code).then(
        (sheet) => [sheet],
        async (error) => [await this.#own(subject), error],
      );
    }
    const isTrial = subject === OWN_BOT && place.setup;
    return [await this.#own(isTrial ? { ...subject, board: `setup=${place.setup}` } : subject, await assignmentOf(subject.exercise))];
  }

  /** @param {Subject} subject @param {import("../course/work.js").Assignment} [opened] Its assignment. @returns {Promise<Worksheet>} */
  async #own(subject, opened) {
    const { drafts } = workspace;
    // The server may answer late, and a teacher may set an exercise while it is open.
    const assigned = () => (opened ? (latestOf(opened) ?? opened) : keptAssignmentOf(subject.exercise));
    const starter = opened?.starter;
    const draftId = draftIdOf(subject, opened);
    const earlier = draftId !== subject.id && drafts.draft(subject.id);
    const next = subject.exercise && (EXERCISES[EXERCISES.indexOf(subject) + 1] ?? OWN_BOT);
    const checkOwn = () =>
      perform(async (job) => {
        const { text } = workspace.editor;
        const verdict = await check(job);
        if (!verdict.reason) {
          drafts.notePass(subject.id);
          // The next step starts from this, even if it passed with no change.
          drafts.keepDraft(subject.id, drafts.draft(subject.id) ?? text);
        }
        const assignment = opened ?? (await assignmentOf(subject.exercise, job.wait));
        if (assignment && text) {
          drafts.keepDraft(draftId, drafts.draft(draftId) ?? text);
          await handInExercise(job, assignment, text, verdict);
        }
      });
    return {
      subject,
      title: () => titleOf(subject),
      texts: () => textsOf(subject),
      extras() {
        const assignment = assigned();
        return next
          ? [
              assignment
                ? describeAssignment(assignment)
                : drafts.hasPassed(subject.id) && make("p", { class: "done" }, words("solved")),
              button("check", assignment ? "check_and_hand_in" : "check", checkOwn, true),
              make("a", { id: "next", class: "button", href: `#${next.id}` }, words("next")),
              ...helpOf(subject),
              !!earlier && button("earlier", "from_earlier", () => replaceText(earlier, "was_opened")),
            ]
          : [];
      },
      needsOpening: () => !drafts.draft(draftId) && draftIdOf(subject, assigned()) !== draftId,
      text: starter || (await startOf(subject)),
      starter,
      draftId,
    };
  }

  /** It is kept apart from the reader's own code, until they ask. @param {Subject} subject @param {string} code @returns {Promise<Worksheet>} */
  async #shared(subject, code) {
    const adopt = async () => {
      const { text } = workspace.editor;
      await this.#goTo(subject.id);
      replaceText(text, "was_opened");
    };
    return {
      subject,
      title: () => words("shared", { title: titleOf(subject) }),
      texts: () => [words("foreign")],
      extras: () => [button("adopt", "adopt", adopt)],
      text: await unpackCode(code),
      isShared: true,
      draftId: `link:${code.slice(-CHECKSUM_CHARACTERS)}`,
    };
  }

  /** @param {Record<string, string>} place @returns {Promise<Worksheet>} */
  async #ofClass({ class: classId, assignment, student, attempt }) {
    const start = workspace.drafts.draft(OWN_BOT.id) ?? this.#sources[OWN_BOT.path];
    const fields = { class: classId, assignment };
    try {
      if (classId) {
        return await (student ? reviewSheet({ ...fields, student, attempt }) : tournamentSheet(fields));
      }
      const work = await assignmentNumbered(assignment);
      return work.exercise ? await this.#own(subjectOf(work), work) : botSheet(work, start);
    } catch (error) {
      // With the server down, a student can still work on their code.
      const { code } = asRefusal(error);
      const canWork = !classId && code !== "not_yours" && workspace.drafts.account;
      return {
        subject: OWN_BOT,
        title: () => words("assignment.title"),
        texts: () => [explainRefusal(code)],
        extras: () => [button("retry", "retry", () => location.reload())],
        text: canWork ? start : "",
        draftId: canWork ? `assignment=${assignment}` : undefined,
      };
    }
  }
}
