import { strToU8, zipSync } from "fflate";

const formats = ["General", "000", "yyyy-mm-dd", "yyyy-mm-dd hh:mm", "hh:mm", "[h]:mm", '"S"000', "0.0"];

/** A cell is a value, or a value and one of `formats`. */
function sheetXml({ rows = [], merges = [] }) {
  const cell = (given, i, j) => {
    const [value, format = "General"] = [given].flat();
    const start = `<c r="${"ABCDEFGH"[j]}${i + 1}" s="${formats.indexOf(format)}"`;
    if (value === "") return "";
    return typeof value === "number"
      ? `${start}><v>${value}</v></c>`
      : `${start} t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const data = rows.map((row, i) => `<row r="${i + 1}">${row.map((c, j) => cell(c, i, j)).join("")}</row>`);
  const merged = merges.map((range) => `<mergeCell ref="${range}"/>`);
  return `<worksheet><sheetData>${data.join("")}</sheetData><mergeCells>${merged.join("")}</mergeCells></worksheet>`;
}

/** Each part's XML, by its path. */
export function workbookParts(sheets, properties = ""): Record<string, string> {
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const each = (items, write) => items.map(write).join("");
  return {
    "xl/workbook.xml": `<workbook xmlns:r="${relations}"><workbookPr ${properties}/><sheets>${each(sheets, ({ name = "Data", state = "visible" }, k) => `<sheet name="${name}" sheetId="${k + 1}" state="${state}" r:id="r${k}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each(sheets, ({ kind = "worksheet" }, k) => `<Relationship Id="r${k}" Type="${relations}/${kind}" Target="${kind}s/${k}.xml"/>`)}</Relationships>`,
    "xl/styles.xml": `<styleSheet><numFmts>${each(formats, (code, k) => `<numFmt numFmtId="${164 + k}" formatCode="${code.replaceAll('"', "&quot;")}"/>`)}</numFmts><cellXfs>${each(formats, (_, k) => `<xf numFmtId="${k && 164 + k}"/>`)}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      sheets.map((sheet, k) => [`xl/${sheet.kind ?? "worksheet"}s/${k}.xml`, sheetXml(sheet)]),
    ),
  };
}

export const zipped = (parts: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), {
    mtime: "2020-01-01",
  });

export const workbook = (sheets, properties = "") => zipped(workbookParts(sheets, properties));
