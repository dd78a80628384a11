// Lets whoever types a password see it.
import { make } from "../js/dom.js";

/** @param {HTMLInputElement} input @param {Pick<import("./host.js").CourseHost, "translate">} words */
export function withShowButton(input, { translate }) {
  const button = make("button", { type: "button" }, translate("course.show"));
  button.addEventListener("click", () => {
    const shows = input.type === "password";
    input.type = shows ? "text" : "password";
    button.textContent = translate(shows ? "course.hide" : "course.show");
  });
  return make("div", { class: "secret" }, input, button);
}
