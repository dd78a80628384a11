// The text that an exercise starts from. A step of "Build your own Snake" goes on from the one before.
import { load } from "../../js/assets.js";
import { once } from "../../js/once.js";
import { STEPS } from "../common/catalogue.js";
import { loadModels } from "../common/models.js";
import { workspace } from "./workspace.js";

/** @typedef {import("../common/catalogue.js").Subject} Subject */

/** @type {() => Promise<Record<string, string>>} The headers and the starting files, by path. */
export const loadSources = once(async () => (await load("lab/sources.json")).json());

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
  const drafts = stepsBefore(subject).map(({ id }) => workspace.drafts.draft(id));
  return drafts[0] ?? (await modelBefore(subject)) ?? drafts.find(Boolean) ?? (await loadSources())[subject.path];
}
