// Compresses what the first move needs, for the first visit's budget: its scripts become js/start.js,
// with a source map for the browser's debugger. All that loads later is served as it was written.
import { readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";

import { esbuild } from "./files.js";

const START = "start.js";

/** START and all that it imports at once, with their texts. @param {string} folder */
function startUpModules(folder) {
  const modules = new Map([[START, ""]]);
  for (const path of modules.keys()) {
    const text = readFileSync(join(folder, path), "utf8");
    modules.set(path, text);
    for (const [, target] of text.matchAll(/ from "(.+)";$/gm)) {
      const imported = posix.join(posix.dirname(path), target);
      modules.set(imported, modules.get(imported) ?? "");
    }
  }
  return modules;
}

/** @param {string} folder */
function joinScripts(folder) {
  const modules = startUpModules(folder);
  const text = [...modules.values()].join("\n");
  const names = [...text.matchAll(/^export (?:async )?\w+ (\w+)/gm)].map(([, name]) => name);
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice) {
    throw new Error(`two start-up scripts export ${twice}`);
  }

  const later = [...text.matchAll(/import\("(.+?)"\)/g)].map(([, path]) => `--external:${path}`);
  const flags = [
    "--bundle",
    "--format=esm",
    "--minify",
    "--sourcemap",
    `--outfile=${START}`,
    "--allow-overwrite",
  ];
  const input = [...modules.keys()].map((path) => `export * from "./${path}";`).join("\n");
  esbuild([...flags, ...later], { cwd: folder, input });

  // The scripts that load later still find each of these under its own name.
  for (const path of [...modules.keys()].slice(1)) {
    const up = "../".repeat(path.split("/").length - 1) || "./";
    writeFileSync(
      join(folder, path),
      `// The build has joined this file into ${START}.\nexport * from "${up}${START}";\n`,
    );
  }
}

/** @param {string} site */
export function compressStartUp(site) {
  joinScripts(join(site, "js"));
  const sheets = ["themes.css", "base.css", "page.css", "screens.css"];
  esbuild([...sheets, "--minify-whitespace", "--outdir=.", "--allow-overwrite"], {
    cwd: join(site, "css"),
  });
}
