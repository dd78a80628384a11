// The text that an exercise starts from. A step of "Build your own Snake" goes on from the one before.
import { workOf } from "../../course/work.js";
import { load } from "../../js/assets.js";
import { once } from "../../js/once.js";
import { STEPS } from "../common/catalogue.js";
import { loadModels } from "../common/models.js";
import { workspace } from "./workspace.js";

/** @typedef {import("../common/catalogue.js").Subject} Subject */

/** @type {() => Promise<Record<string, string>>} The headers and the starting files, by path. */
export const loadSources = once(async () => (await load("lab/sources.json")).json());

/** The assignment of an exercise, as the server last told it. @param {string | undefined} exercise */
export function keptAssignmentOf(exercise) {
  const all = workOf(workspace.drafts.account).assignments.filter((each) => exercise && each.exercise === exercise);
  return all.find(({ is_done }) => !is_done) ?? all.at(0);
}

/**
 * A teacher's starter begins a draft of its own, which stays even if the starter is taken back.
 * @param {Subject} subject
 * @param {import("../../course/work.js").Assignment} [assignment]
 */
export function draftIdOf(subject, assignment) {
  const id = `assignment=${assignment?.id}`;
  return assignment?.starter || workspace.drafts.draft(id) ? id : subject.id;
}

/** @param {Subject} step */
const codeOfStep = (step) =>
  workspace.drafts.draft(draftIdOf(step, keptAssignmentOf(step.exercise))) ?? workspace.drafts.draft(step.id);

/** Latest first. @param {Subject} subject */
export const stepsBefore = ({ exercise }) =>
  STEPS.slice(0, Math.max(STEPS.findIndex((step) => step.exercise === exercise), 0)).reverse();

/** The model answer to the step before, if this student may have it. @param {Subject} subject */
export async function modelBefore(subject) {
  const [previous] = stepsBefore(subject);
  return previous && (await loadModels())[`${previous.exercise}`];
}

/** The student's own last step; else its model; else whatever they wrote last. @param {Subject} subject */
export async function startOf(subject) {
  const drafts = stepsBefore(subject).map(codeOfStep);
  return drafts[0] ?? (await modelBefore(subject)) ?? drafts.find(Boolean) ?? (await loadSources())[subject.path];
}
