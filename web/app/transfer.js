// Loaded to move records to another device, since it brings libraries for deflating and for QR codes.
import "./start.js";

export { fillReceive, fillTransfer } from "../js/panels/transfer.js";
