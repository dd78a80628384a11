// Joins the scripts that the first move needs into js/start.js. Gzipped as one file they take half
// the bytes, which the first visit's budget needs. Every other script is served as it was written.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";

const START = "start.js";

/** START and all that it imports at once, with their texts. @param {string} folder */
function startUpModules(folder) {
  const modules = new Map([[START, ""]]);
  for (const path of modules.keys()) {
    const text = readFileSync(join(folder, path), "utf8");
    modules.set(path, text);
    for (const [, target] of text.matchAll(/^import .*"(.+)";$/gm)) {
      const imported = posix.join(posix.dirname(path), target);
      modules.set(imported, modules.get(imported) ?? "");
    }
  }
  return modules;
}

/** @param {string} site */
export function joinStartUp(site) {
  const folder = join(site, "js");
  const modules = startUpModules(folder);
  const text = [...modules.values()].join("\n");
  const names = [...text.matchAll(/^export (?:async )?\w+ (\w+)/gm)].map(([, name]) => name);
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice) {
    throw new Error(`two start-up scripts export ${twice}`);
  }

  const later = [...text.matchAll(/[^{]import\("(.+?)"\)\.then/g)].map(([, path]) => `--external:${path}`);
  const joined = execFileSync("esbuild", ["--bundle", "--format=esm", "--charset=utf8", "--log-level=warning", ...later], {
    cwd: folder,
    encoding: "utf8",
    input: [...modules.keys()].map((path) => `export * from "./${path}";`).join("\n"),
  });

  // The scripts that load later still find each of these under its own name.
  for (const path of modules.keys()) {
    const up = "../".repeat(path.split("/").length - 1) || "./";
    writeFileSync(join(folder, path), `// The build has joined this file into ${START}.\nexport * from "${up}${START}";\n`);
  }
  writeFileSync(join(folder, START), `// Joined by the build. The files of web/js have the comments.\n${joined}`);
}
