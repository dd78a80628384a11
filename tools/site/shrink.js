// Makes a WebAssembly module ready for the site: node tools/site/shrink.js FROM TO
import { shrinkModule } from "./files.js";

shrinkModule(process.argv[2], process.argv[3]);
