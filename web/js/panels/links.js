// Makes the links that players share. An address on this computer's own disk would be of no use to a
// friend, so ouro.html links to the site that config.js names, or else hands out a copy of itself.
import { pageAsLoaded } from "../assets.js";
import { make } from "../dom.js";
import { download, today } from "../files.js";
import { configuredAddress } from "../storage/config.js";

/** Where a friend can open the game, or "". */
export const publicAddress = () =>
  [document.documentElement.dataset.guestAddress ?? "", location.href.split(/[?#]/)[0], configuredAddress("site_url")]
    .find((address) => /^https?:/i.test(address)) ?? "";

/** Only while there is a publicAddress(). @param {string} fragment What follows the #. */
export const linkTo = (fragment) => `${publicAddress()}#${fragment}`;

/** Saves the whole game as a page that opens as that link would. @param {string} stem @param {string} fragment */
export function savePageFor(stem, fragment) {
  const page = /** @type {HTMLElement} */ (pageAsLoaded?.cloneNode(true));
  page.removeAttribute("data-theme");
  page.querySelector("#opens")?.remove(); // this page may be such a copy itself
  const opener = `location.hash || history.replaceState(null, "", ${JSON.stringify(`#${fragment}`)});`;
  page.querySelector("title")?.before(make("script", { id: "opens" }, opener));
  download(`${stem}-${today()}.html`, `<!doctype html>\n${page.outerHTML}`);
}
