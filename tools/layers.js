// Checks that includes and imports point one way: node tools/layers.js [ROOT]
// No script, C module (x.c with x.h) or folder may be in a cycle, and pure code knows no edge.
import { readFileSync, readdirSync } from "node:fs";
import { posix } from "node:path";

import ts from "typescript";

const { dirname, join } = posix;

const CHECKED = ["bench", "examples", "include", "src", "tests", "tools", "web"];
const INCLUDE_PATH = ["src", "include", "tests"];
const PURE = /^(include|src\/(engine|text|positions|replay|pilot|batch|base|levels|play|room|view))\//;
// C's freestanding headers, those that src/wasm/libc supplies, and the compiler's vector instructions.
const PURE_HEADERS = /^(assert|float|immintrin|limits|math|std(align|arg|bool|def|int|noreturn)|string)\.h$/;

/** @typedef {{from: string, to: string}} Use One file's include or import of another. */
/** @typedef {Map<string, Map<string, Use>>} Graph Each edge keeps a use that causes it. */

/** @param {string} folder @returns {string[]} */
function sourcesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? sourcesIn(path) : /\.(c|h|js)$/.test(path) ? [path] : [];
  });
}

/** A header from outside the project keeps its bare name. @param {string} file @param {Set<string>} files */
function includesOf(file, files) {
  const lines = readFileSync(file, "utf8").matchAll(/^\s*#\s*include\s*["<](.+?)[">]/gm);
  const folders = [dirname(file), ...INCLUDE_PATH];
  return [...lines].map(
    ([, name]) => folders.map((folder) => join(folder, name)).find((path) => files.has(path)) ?? name,
  );
}

/** Both kinds of import count, but not the types in comments. @param {string} file @param {Set<string>} files */
function importsOf(file, files) {
  const source = ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest);
  /** @type {string[]} */
  const names = [];
  /** Any path within an import counts, as in import(addressOf("a/b.js")). @param {ts.Node} node */
  const visit = (node, isWithinImport = false) => {
    if (isWithinImport && ts.isStringLiteralLike(node)) {
      names.push(node.text);
    }
    const imports =
      ts.isImportDeclaration(node) ||
      ts.isExportDeclaration(node) ||
      (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword);
    node.forEachChild((child) => visit(child, isWithinImport || imports));
  };
  visit(source);
  return names
    .map((name) => join(name.startsWith(".") ? dirname(file) : "web", name))
    .filter((path) => files.has(path));
}

/** @param {Use} use */
function betweenModules({ from, to }) {
  return [from, to].map((path) => path.replace(/\.[ch]$/, ""));
}

/**
 * Where the two paths part, each goes into a folder or stays among the files that lie there. So
 * a/b/x.c including a/c/d/y.h ties a/b/ to a/c/, and a/x.c doing so ties a/* to a/c/.
 * @param {Use} use
 */
function betweenFolders({ from, to }) {
  const paths = [from, to].map((path) => [...dirname(path).split("/").map((name) => `${name}/`), "*"]);
  const parting = paths[0].findIndex((name, depth) => name !== paths[1][depth]);
  return paths.map((names) => names.slice(0, parting + 1).join(""));
}

/** @param {Use[]} uses @param {(use: Use) => string[]} endsOf */
function graphOf(uses, endsOf) {
  /** @type {Graph} */
  const graph = new Map();
  for (const use of uses) {
    const [from, to] = endsOf(use);
    if (from !== to) {
      graph.set(from, (graph.get(from) ?? new Map()).set(to, use));
    }
  }
  return graph;
}

/** The shortest way from `start` back to it, or none. @param {Graph} graph @param {string} start */
function cycleThrough(graph, start) {
  /** @type {Map<string, {node: string, use: Use}[]>} */
  const ways = new Map([[start, []]]);
  for (const [node, way] of ways) {
    for (const [next, use] of graph.get(node) ?? []) {
      if (next === start) {
        return [...way, { node, use }];
      }
      ways.set(next, ways.get(next) ?? [...way, { node, use }]);
    }
  }
  return [];
}

/** @param {Graph} graph */
function describeCycles(graph) {
  const named = new Set();
  return [...graph.keys()].flatMap((start) => {
    const cycle = named.has(start) ? [] : cycleThrough(graph, start);
    cycle.forEach(({ node }) => named.add(node));
    const nodes = [...cycle.map(({ node }) => node), start].join(" -> ");
    const causes = cycle.map(({ use }) => `\n    ${use.from} uses ${use.to}`).join("");
    return cycle.length > 0 ? [`cycle: ${nodes}${causes}`] : [];
  });
}

process.chdir(process.argv[2] ?? ".");
const files = new Set(readdirSync(".").filter((name) => CHECKED.includes(name)).flatMap(sourcesIn));
const uses = [...files].flatMap((from) =>
  (from.endsWith(".js") ? importsOf : includesOf)(from, files).map((to) => ({ from, to })),
);
const ownUses = uses.filter(({ to }) => files.has(to));
const faults = [
  ...describeCycles(graphOf(ownUses, betweenModules)),
  ...describeCycles(graphOf(ownUses, betweenFolders)),
  ...uses
    .filter(({ from, to }) => PURE.test(from) && !PURE.test(to) && !PURE_HEADERS.test(to))
    .map(({ from, to }) => `impure: ${from} includes ${to}`),
];
faults.forEach((fault) => console.error(fault));
process.exitCode = faults.length > 0 ? 1 : 0;
