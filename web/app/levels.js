// Starts the journey, the puzzles and the editor, when one of them is first wanted.
import { loadStyle } from "../js/assets.js";
import { fillEditor, startEditor } from "../js/editor/editor.js";
import { fillMyLevels } from "../js/editor/my-levels.js";
import { fillShareLevel } from "../js/editor/share.js";
import { loadLevelPack } from "../js/engine.js";
import { emit, update } from "../js/game.js";
import { loadCatalogue } from "../js/i18n.js";
import { startHints } from "../js/levels/hint.js";
import { fillJourney } from "../js/levels/journey.js";
import { loadModule } from "../js/levels/module.js";
import { startPlaying } from "../js/levels/playing.js";
import { fillPuzzles } from "../js/levels/puzzles.js";
import { usePack } from "../js/levels/shipped.js";
import { fillToday, startToday } from "../js/levels/today-panel.js";
import { addPanels } from "../js/panels/sheet.js";

export async function startLevels() {
  // All that can fail comes first, so that it can be tried again.
  const words = ["editor", "levels", "twists"].map(loadCatalogue);
  const [pack] = await Promise.all([
    loadLevelPack(),
    loadModule(),
    loadStyle("css/levels.css"),
    ...words,
  ]);
  usePack(pack);
  addPanels({
    editor: fillEditor,
    journey: fillJourney,
    my_levels: fillMyLevels,
    puzzles: fillPuzzles,
    share_level: fillShareLevel,
    today: fillToday,
  });
  startHints();
  startToday();
  startPlaying();
  startEditor();
  update();
  emit("view");
}
