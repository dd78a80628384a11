// The lab's catalogue, for Node. Node wants an attribute on an import of JSON, and Debian's esbuild
// refuses one, so package.json's "#catalogue" leads Node here and esbuild straight to the file.
export { default } from "../../examples/lab/catalogue.json" with { type: "json" };
