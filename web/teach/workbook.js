// Turns an Excel workbook into text, so that it is read, shown and mended like a pasted list.
import readWorkbook from "read-excel-file/universal";

/** @param {unknown} value */
function cellText(value) {
  const text = value instanceof Date ? value.toISOString().slice(0, "yyyy-mm-dd".length) : String(value ?? "");
  return /["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * Each sheet that holds anything, with tabs between its cells.
 * @param {File} file
 * @returns {Promise<{name: string, text: string}[]>}
 */
export async function sheetsOf(file) {
  // A number keeps its digits as they were saved, since a long ID would be rounded.
  const sheets = await readWorkbook(file, { parseNumber: (digits) => digits });
  return sheets
    .map(({ sheet, data }) => ({ name: sheet, text: data.map((cells) => cells.map(cellText).join("\t")).join("\n") }))
    .filter(({ text }) => text.trim());
}
