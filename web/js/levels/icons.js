// Icons that only levels and their editor use, beside those of the rest of the page.
import { ICONS } from "../icons.js";

const PENCIL = ICONS.my_levels;

export function addIcons() {
  Object.assign(ICONS, {
    add: ICONS.faster,
    copy: "M9 9h11v11H9zM5 15H4V4h11v1",
    dead_end: "m7 7 10 10M17 7 7 17",
    delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    door: "m12 5 7 7-7 7-7-7z",
    edit: PENCIL,
    editor: PENCIL,
    eraser: "m4 15 10-10 6 6-8 8H8zm5-5 6 6m-3 3h8",
    fault: "M12 4 2 20h20zm0 6v4m0 3v.01",
    fine: "m5 13 4 4L19 7",
    hint: ICONS.coach,
    left_right: "M12 3v18M8 8l-5 4 5 4zm8 0 5 4-5 4z",
    next: "M4 12h15m-6-6 6 6-6 6",
    redo: "m15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h4",
    sealed: "M5 19 19 5",
    searching: "M7 4h10M7 20h10M8 4c0 8 8 8 8 16M16 4c0 8-8 8-8 16",
    skip: "m5 6 6 6-6 6m8-12 6 6-6 6",
    top_bottom: "M3 12h18M8 8l4-5 4 5zm0 8 4 5 4-5z",
    undo: "m9 5-5 5 5 5m-5-5h11a5 5 0 0 1 0 10h-4",
  });
}
