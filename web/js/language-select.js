// The languages on offer.
import { byId, fill, make } from "./dom.js";
import { LANGUAGES, language, setLanguage } from "./i18n.js";

/** Each code with the language's own name for itself, so that anyone can find theirs. @returns {[string, string][]} */
export const languageChoices = () =>
  LANGUAGES.map((code) => {
    const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
    return [code, name[0].toLocaleUpperCase(code) + name.slice(1)];
  });

function keepInAddress() {
  const address = new URL(location.href);
  address.searchParams.set("lang", language);
  history.replaceState(null, "", address);
}

/** Fills the select of the source viewer, the lab or the teacher's page. The choice is kept in the address. */
export function startLanguageChoice() {
  const choice = /** @type {HTMLSelectElement} */ (byId("language"));
  const options = languageChoices().map(([code, name]) => make("option", { value: code, lang: code }, name));
  fill(choice, ...options);
  choice.value = language;
  choice.addEventListener("change", () => setLanguage(choice.value).then(keepInAddress, () => (choice.value = language)));
}
