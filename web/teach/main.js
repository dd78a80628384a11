// Starts the teacher's page, and shows the screen that the account and the address call for.
import { asRefusal } from "../course/api.js";
import { byId, fill } from "../js/dom.js";
import { onLanguage, startLanguage } from "../js/i18n.js";
import { translateMarkup } from "../js/labels.js";
import { startLanguageChoice } from "../js/language-select.js";
import { classScreen } from "./class-screen.js";
import { act, closeDialogs } from "./controls.js";
import { entranceScreen } from "./entrance.js";
import { homeScreen } from "./home.js";
import { account, identify, onAccount, signOut } from "./server.js";
import { closeSlips } from "./slips.js";
import { explainRefusal, say } from "./words.js";

const FOLLOW_MS = 3000;
const PARTS = ["game", "web", "levels", "course", "lab", "teach"];

/** @type {import("./controls.js").Screen | undefined} */
let screen;
let timer = 0;

/** Catches up with the server, now and for as long as the page is in view. */
async function follow() {
  clearTimeout(timer);
  const followed = screen;
  const refusal = await (screen?.refresh ?? identify)().then(() => null, asRefusal);
  if (screen !== followed) {
    return;
  }
  if (refusal?.code === "not_yours") {
    location.replace("#"); // the class was removed in another tab, or the link was a colleague's
  }
  const trouble = refusal ? say("retrying", { cause: explainRefusal(refusal) }) : "";
  if (byId("trouble").textContent !== trouble) {
    fill(byId("trouble"), trouble);
  }
  clearTimeout(timer);
  timer = setTimeout(() => document.hidden || follow(), FOLLOW_MS);
}

function chooseScreen() {
  const place = new URLSearchParams(location.hash.slice(1));
  if (!account?.teacher) {
    return account === undefined ? undefined : entranceScreen(place.get("first"));
  }
  const id = Number(place.get("class"));
  return Number.isSafeInteger(id) && id > 0 ? classScreen(id, place.get("tab")) : homeScreen();
}

function show() {
  closeDialogs();
  screen = chooseScreen();
  fill(byId("screen"), screen?.element ?? false);
  byId("sign-out").hidden = !account;
  follow();
}

function translatePage() {
  document.title = `${say("title")} · Ouro`;
  translateMarkup(document);
  show();
}

async function start() {
  await startLanguage(...PARTS);
  startLanguageChoice();
  onLanguage(translatePage);
  const leaveScreen = () => {
    closeSlips();
    show();
  };
  onAccount(leaveScreen);
  addEventListener("hashchange", leaveScreen);
  addEventListener("online", follow);
  document.addEventListener("visibilitychange", () => document.hidden || follow());
  byId("sign-out").addEventListener("click", () => act(signOut));
  translatePage();
}

start().catch((error) => {
  // The catalogue may be what is missing, so this one message is not in it.
  document.body.textContent = `The teacher's page could not start. Reload it to try again. (${error})`;
});
