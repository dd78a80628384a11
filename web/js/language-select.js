// The choice of language in the source viewer, the lab and the teacher's page. It is kept in the address.
import { byId, fill, make } from "./dom.js";
import { language, setLanguage } from "./i18n.js";
import { languageChoices } from "./language-choices.js";

function keepInAddress() {
  const address = new URL(location.href);
  address.searchParams.set("lang", language);
  history.replaceState(null, "", address);
}

export function startLanguageChoice() {
  const choice = /** @type {HTMLSelectElement} */ (byId("language"));
  const options = languageChoices().map(([code, name]) => make("option", { value: code, lang: code }, name));
  fill(choice, ...options);
  choice.value = language;
  choice.addEventListener("change", () => setLanguage(choice.value).then(keepInAddress, () => (choice.value = language)));
}
