// The page's words. Scripts name a text by its key, and this file finds it in the catalogue of the
// user's language and fills in its placeholders. A catalogue is in parts (locales/LANGUAGE/PART.json),
// and a page loads each part when it first needs it.
import { load } from "./assets.js";
import { attempt } from "./optional.js";

export const LANGUAGES = ["en", "ar", "ru", "es", "fr"];
export let language = "en";

/** @type {Record<string, string | Record<string, string>>} */
const words = {};
/** @type {Set<string>} */
const parts = new Set();
/** Those that have come in the present language. */
let present = new Set();
/** @type {(() => void)[]} */
const listeners = [];
/** @type {Intl.NumberFormat[]} By their number of decimals. */
let formats = [];
let wanted = language;

/** The link's language, else the one chosen earlier, else the browser's. */
function preferredLanguage() {
  const asked = [
    new URLSearchParams(location.search).get("lang"),
    attempt(() => localStorage.getItem("ouro.language")),
  ];
  const codes = [...asked, ...navigator.languages].map(
    (tag) => tag?.toLowerCase().split(/[-_]/)[0],
  );
  return codes.find((code) => code && LANGUAGES.includes(code)) ?? "en";
}

/** @param {string} code @param {string} part */
const fetchPart = async (code, part) => (await load(`locales/${code}/${part}.json`)).json();

/** Adds a part of the catalogue, now and after every change of language. @param {string} part */
export async function loadCatalogue(part) {
  const code = language;
  parts.add(part);
  const loaded = present.has(part) || (await fetchPart(code, part));
  if (code === language) {
    Object.assign(words, loaded);
    present.add(part);
  }
}

/**
 * If a catalogue cannot be loaded, nothing changes.
 * @param {string} code
 * @param {string[]} more Parts.
 */
export async function setLanguage(code, ...more) {
  wanted = code;
  more.forEach((part) => parts.add(part));
  const names = [...parts];
  const loaded = await Promise.all(names.map((part) => fetchPart(code, part)));
  if (code === wanted) {
    language = code;
    Object.assign(words, ...loaded);
    present = new Set(names);
    formats = [];
    document.documentElement.lang = code;
    document.documentElement.dir = code === "ar" ? "rtl" : "ltr";
    listeners.forEach((listener) => listener());
  }
}

/** Loads a page's first words, in English if the user's language will not load. @param {string[]} first Parts. */
export const startLanguage = (...first) => setLanguage(preferredLanguage(), ...first).catch(() => setLanguage("en"));

/** @param {() => void} listener */
export const onLanguage = (listener) => void listeners.push(listener);

/** @param {string} key */
export const hasWords = (key) => Object.hasOwn(words, key);

/** For Intl. Browsers differ on Arabic's digits, and the catalogues are written with 0 to 9. */
export const locale = () => `${language}-u-ca-gregory-nu-latn`;

/** @param {number} number */
export function formatNumber(number, decimals = 0) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return (formats[decimals] ??= new Intl.NumberFormat(locale(), digits)).format(number);
}

/** @param {string} key @param {Record<string, string | number>} values `count` picks the plural. */
export function translate(key, values = {}) {
  let text = words[key] ?? key;
  if (typeof text !== "string") {
    text = text[new Intl.PluralRules(language).select(Number(values.count))] ?? text.other;
  }
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => {
    const value = values[name] ?? placeholder;
    return typeof value === "number" ? formatNumber(value) : value;
  });
}

/** Keeps a name of one direction from reordering a sentence of the other. @param {string} name */
export const isolate = (name) => `\u2068${name}\u2069`;

/** Keeps something like "20×30" in its order inside an Arabic sentence. @param {string} text */
export const leftToRight = (text) => `\u2066${text}\u2069`;

/** Translates one of the engine's messages. @param {import("./types.js").Message} message */
export function say({ key, values }) {
  const filled = values.map(({ name, text, number, decimals }) => [
    name,
    text || (decimals ? formatNumber(number / 10 ** decimals, decimals) : number),
  ]);
  const plain = Object.fromEntries(filled);
  const worded = values.filter(({ isKey }) => isKey).map(({ name, text }) => [name, translate(text, plain)]);
  return translate(key, { ...plain, ...Object.fromEntries(worded) });
}

/** Why something was refused, and where. @param {import("./types.js").Refusal} refusal */
export function explain({ error, line, column, detail }) {
  const place = (column && "error_at") || (line && "error_on") || (detail && "error_in");
  const plain = translate(`error.${error}`);
  const cause = line && detail ? translate("error.found", { cause: plain, detail }) : plain;
  return place ? translate(`page.${place}`, { cause, line, column, detail }) : cause;
}
