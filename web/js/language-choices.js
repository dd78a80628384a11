// The languages on offer. Each goes by its own name for itself, so that anyone can find theirs.
import { LANGUAGES } from "./i18n.js";

/** Each code with its name. @returns {[string, string][]} */
export const languageChoices = () =>
  LANGUAGES.map((code) => {
    const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
    return [code, name[0].toLocaleUpperCase(code) + name.slice(1)];
  });
