// Every panel, with the function that fills the sheet's body. Its title is "panel.<name>".
import { fillHelp, fillTwists } from "./help.js";
import { fillKeys } from "./keys.js";
import { fillLook } from "./look.js";
import { fillMenu } from "./menu.js";
import { GALLERY } from "./modes.js";
import { fillRecords } from "./records.js";
import { fillSettings } from "./settings.js";
import { fillShare } from "./share.js";
import { fillStatistics } from "./statistics.js";
import { fillReceive, fillTransfer } from "./transfer.js";

export const PANELS = {
  ...GALLERY,
  help: fillHelp,
  keys: fillKeys,
  look: fillLook,
  menu: fillMenu,
  receive: fillReceive,
  records: fillRecords,
  settings: fillSettings,
  share: fillShare,
  statistics: fillStatistics,
  transfer: fillTransfer,
  twists: fillTwists,
};
