// The way from the guests' address, which is plain HTTP, to the secure one, where people sign in.
import { addressOf } from "../js/assets.js";
import { make } from "../js/dom.js";
import { translate } from "../js/i18n.js";
import { Refusal, request } from "./api.js";

/**
 * What api/me says over plain HTTP.
 * @typedef {{address: string | null, is_self_made: boolean}} Secure
 */

/** Call this before a password is sent, since a refusal would come too late. */
export async function refuseUnlessPrivate() {
  if (!isSecureContext && (await request(addressOf("api/me"))).secure) {
    throw new Refusal("needs_tls");
  }
}

/**
 * Says what is about to happen, and leads there.
 * @param {Secure} secure
 * @param {string} place Below the site, with any query and #.
 * @param {Record<string, string>} [attributes] Of the link.
 */
export function secureStep({ address, is_self_made }, place, attributes = {}) {
  if (!address) {
    return [make("p", {}, translate("course.secure.none"))];
  }
  return [
    make("p", {}, translate("course.secure.about")),
    is_self_made && make("p", { class: "news" }, translate("course.secure.warning")),
    make("a", { class: "button primary", href: address + place, ...attributes }, translate("course.secure.go")),
  ];
}
