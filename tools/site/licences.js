// Gathers the licences of the npm packages that the pages' scripts include.
import { readFileSync } from "node:fs";
import { relative } from "node:path";

import { listFiles } from "./files.js";

const BUNDLED = /^node_modules\/@?(codemirror|lezer|marijn|crelt|style-mod|w3c-keyname|read-excel-file|fflate|saxen|uqr)/;

export const licences = () =>
  Object.keys(JSON.parse(readFileSync("package-lock.json", "utf8")).packages)
    .filter((folder) => BUNDLED.test(folder))
    .map((folder) => {
      const file = listFiles(folder).find((name) => name.startsWith("LICENSE"));
      return `${relative("node_modules", folder)}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
    })
    .join("\n\n");
