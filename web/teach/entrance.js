// The way in: signing in, or making the first teacher by the link that the server printed.
import { Refusal } from "../course/api.js";
import { secureStep } from "../course/secure.js";
import { make } from "../js/dom.js";
import { isolate, translate } from "../js/i18n.js";
import { field, hint, makeForm } from "./controls.js";
import { account, enter, identify, secure } from "./server.js";
import { say } from "./words.js";

/** @param {string | null} invitation @returns {import("./controls.js").Screen} */
export function entranceScreen(invitation) {
  if (secure) {
    const step = secureStep(secure, `teach/${location.search}${location.hash}`);
    return { element: make("section", { class: "card narrow" }, make("h1", {}, say("sign_in")), ...step), refresh: identify };
  }
  /** @param {Record<string, string>} fields */
  async function send(fields) {
    await (invitation ? enter("first-teacher", { ...fields, invitation }) : enter("signin", fields));
    if (!account) {
      throw new Refusal("no_cookie");
    }
    if (invitation) {
      history.replaceState(null, "", location.pathname + location.search);
    }
  }
  const autocomplete = invitation ? "new-password" : "current-password";
  const content = [
    field("name", { required: "", autocomplete: "username", autocapitalize: "none" }),
    field("password", { required: "", autocomplete, type: "password" }),
    !!invitation && make("small", { class: "muted" }, translate("course.password_hint")),
  ];
  const element = make(
    "section",
    { class: "card narrow" },
    make("h1", {}, say(invitation ? "first.title" : "sign_in")),
    !!account && make("p", { class: "news" }, say("entrance.student", { name: isolate(account.name) })),
    !!invitation && hint("first.about"),
    makeForm({ content, submit: invitation ? "first.submit" : "sign_in", send }),
    invitation ? make("a", { class: "button", href: "#" }, translate("course.have_account")) : hint("entrance.help"),
  );
  return { element, refresh: identify };
}
