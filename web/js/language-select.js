// The choice of language at the top of the source viewer and of the lab. It is kept in the address.
import { byId, fill, make } from "./dom.js";
import { language, setLanguage } from "./i18n.js";
import { languageChoices } from "./language-choices.js";

export function startLanguageChoice() {
  const choice = /** @type {HTMLSelectElement} */ (byId("language"));
  const options = languageChoices().map(([code, name]) => make("option", { value: code, lang: code }, name));
  fill(choice, ...options);
  choice.value = language;
  choice.addEventListener("change", () => {
    const address = new URL(location.href);
    address.searchParams.set("lang", choice.value);
    history.replaceState(null, "", address);
    setLanguage(choice.value).catch(() => (choice.value = language));
  });
}
