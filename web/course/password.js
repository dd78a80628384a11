// Lets whoever types a password see it.
import { make } from "../js/dom.js";
import { translate } from "../js/i18n.js";

/** @param {HTMLInputElement} input */
export function withShowButton(input) {
  const button = make("button", { type: "button" }, translate("course.show"));
  button.addEventListener("click", () => {
    const shows = input.type === "password";
    input.type = shows ? "text" : "password";
    button.textContent = translate(shows ? "course.hide" : "course.show");
  });
  return make("div", { class: "secret" }, input, button);
}
