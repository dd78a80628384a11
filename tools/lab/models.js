// Gives a static site the models of "Build your own Snake": node tools/lab/models.js SITE
// A class server has a route at the same address, which holds back those that are assigned.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import catalogue from "./catalogue.js";

const pathOf = (/** @type {string} */ name) => `teaching/answers/${name}.c`;
// The site's download has the project without its answers.
const steps = catalogue.filter(({ name, kind }) => kind === "program" && existsSync(pathOf(name)));
const models = Object.fromEntries(steps.map(({ name }) => [name, readFileSync(pathOf(name), "utf8")]));

mkdirSync(join(process.argv[2], "api"), { recursive: true });
writeFileSync(join(process.argv[2], "api/models"), JSON.stringify({ models }));
