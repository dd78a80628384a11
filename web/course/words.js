// Puts the server's answers into the student's language.

/** Keeps a name of one direction from reordering a sentence of the other. @param {string} name */
export const isolate = (name) => `\u2068${name}\u2069`;

/** @param {import("./host.js").CourseHost} host @param {string} code An error of the API. */
export function explainCode({ translate }, code) {
  const key = `course.error.${code}`;
  const text = translate(key);
  // Those with no words of their own are faults of a program, which no student can mend.
  return text === key ? translate("course.error.other", { code }) : text;
}
