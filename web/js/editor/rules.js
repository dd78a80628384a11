// All of a level that is not drawn: its name, kind, size, rules, marks and twists.
import { make, optionsOf } from "../dom.js";
import { hasWords, translate } from "../i18n.js";
import { editorWasm, twistsOf } from "../levels/module.js";
import { choicesOf } from "../panels/option-words.js";
import { chip, group, labelled, onlyIf, settle } from "./fields.js";
import { sketch } from "./sketch.js";

const LONGEST_NAME = 30; // three bytes for each still fit LEVEL_NAME_SIZE

/** @param {string} name @param {string} value */
const set = (name, value) => editorWasm.ask("set", `${name}: ${value}`);

/** @param {string} name @param {Record<string, number | string>} limits */
const numberInput = (name, limits) =>
  make("input", { id: `level-${name}`, type: "number", inputmode: "numeric", ...limits });

/** C refuses -1 in place of what is no count. @param {string} value */
const countOf = (value) => (/^\d{0,9}$/.test(value) ? Number(value) : -1);

function nameField() {
  const input = make("input", {
    id: "level-name",
    dir: "auto",
    maxlength: LONGEST_NAME,
    autocomplete: "off",
  });
  const rename = () => set("name", input.value);
  input.addEventListener("input", () => settle(rename()));
  return labelled(translate("editor.name"), input, () => sketch.name, rename);
}

/** @param {string} kind */
const kindChip = (kind) =>
  chip(
    { id: `kind-${kind}`, type: "radio", name: "kind" },
    [translate(`editor.kind.${kind}`)],
    () => sketch.kind === kind,
    () => set("kind", kind),
  );

/** @param {"width" | "height"} side */
const sideField = (side) =>
  labelled(
    translate(`editor.${side}`),
    numberInput(side, { min: 4, max: 64 }),
    () => sketch[side],
    (value) => {
      const wanted = { ...sketch, [side]: countOf(value) };
      return editorWasm.ask("resize", wanted.width, wanted.height);
    },
  );

/** @param {"twoStars" | "threeStars"} mark */
const markField = (mark) =>
  labelled(
    translate(`editor.${mark}`),
    numberInput(mark, { min: 0 }),
    () => sketch[mark] || "",
    (value) => {
      const wanted = { ...sketch, [mark]: countOf(value) };
      return value === "" ? editorWasm.ask("mark", 0, 0) : editorWasm.ask("mark", wanted.twoStars, wanted.threeStars);
    },
  );

/** @param {string} name @param {string} label */
function numberOption(name, label = translate(`option.${name}`)) {
  const { least, most } = sketch.options[name];
  const input = numberInput(name, { min: least, max: most });
  return labelled(
    label,
    input,
    () => sketch.options[name].value,
    (value) => set(name, value || "0"),
  );
}

function paceField() {
  const choices = choicesOf({ name: "pace", ...sketch.options.pace });
  const select = make("select", { id: "level-pace" }, ...optionsOf(choices));
  return labelled(
    translate("option.pace"),
    select,
    () => sketch.options.pace.value,
    (value) => set("pace", value),
  );
}

const wrapChip = () =>
  chip(
    { id: "level-wrap" },
    [translate("option.wrap")],
    () => sketch.options.wrap.value === "on",
    (isOn) => set("wrap", isOn ? "on" : "off"),
  );

/** @param {string} twist */
const twistChip = (twist) =>
  chip(
    { id: `twist-${twist}`, title: hasWords(`twist.${twist}`) && translate(`twist.${twist}`) },
    [translate(`option.twists.${twist}`)],
    () => twistsOf(sketch).includes(twist),
    (isOn) =>
      set(
        "twists",
        [...twistsOf(sketch).filter((other) => other !== twist), isOn ? twist : "none"].join(),
      ),
  );

/** @type {import("./editor.js").Part} */
export function rulesPart() {
  const timed = group(
    "div",
    { class: "fields" },
    numberOption("goal", translate("editor.goal")),
    numberOption("foods"),
    paceField(),
    onlyIf(() => sketch.options.pace.value === "steady", numberOption("interval")),
    group("div", { class: "fields" }, markField("twoStars"), markField("threeStars")),
  );
  const kinds = { class: "chips", role: "radiogroup", "aria-label": translate("editor.kind") };
  return group(
    "div",
    { class: "rules" },
    nameField(),
    group("div", kinds, kindChip("journey"), kindChip("puzzle")),
    group("div", { class: "fields" }, sideField("width"), sideField("height")),
    onlyIf(() => sketch.kind === "journey", timed),
    make("h3", { id: "level-twists" }, translate("option.twists")),
    group(
      "div",
      { class: "chips", role: "group", "aria-labelledby": "level-twists" },
      wrapChip(),
      ...sketch.options.twists.choices.split(" ").map(twistChip),
    ),
  );
}
