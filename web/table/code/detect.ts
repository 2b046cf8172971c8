// Tells code from delimited text, by the start of the text alone.
import { comment, quoted, withoutPrompts } from "./tokens.ts";

const sampleLength = 20_000;
const opensLiteral = /^[ \t]*([\w ,.:]{1,80}=\s*)?([\w.]+\(\s*)?[[{]|^[ \t]*([\w ,]{1,80}=\s*)?\(|[=(] ?\[/m;
/** How MATLAB shows a matrix. */
const display = /^[ \t]*\w+ =[ \t]*\n\s*(-?\d|Columns)/m;
const stringsAndComments = new RegExp(`${quoted.source}|${comment.source}`, "g");
const literalLine = /^(□[,;']? ?)+$|^[\w.]+□|=/;
const statement = /=|:$|\w□|^(import|from|return|global|del|clear|clc|close|hold|grid|figure)\b/;
const severalCells = /[^\s,;|□][ ]?[,;|\t]+\s*\S|□ ?[,;|\s]+[^\s,;|□]|^[-+.\d]+ |\s[-+.\d]+$/;

/** The lines that lie outside all brackets, with □ for each bracketed part. */
function outline(code: string): string[] {
  let depth = 0;
  let outside = "";
  for (const character of code.replace(stringsAndComments, (part) => (/^["']/.test(part) ? "s" : ""))) {
    if ("[({".includes(character)) outside += depth++ ? "" : "□";
    else if ("])}".includes(character)) depth = Math.max(0, depth - 1);
    else if (depth === 0) outside += character;
  }
  return outside.split("\n").map((line) => line.trim());
}

export function isCode(start = ""): boolean {
  const sample = withoutPrompts(start.slice(0, sampleLength));
  if (/^[ \t]*@(relation|attribute|data)\b/im.test(sample)) return false;
  if (display.test(sample)) return true;
  if (!opensLiteral.test(sample)) return false;
  const lines = outline(sample);
  const rows = lines.filter((line) => !statement.test(line) && severalCells.test(line)).length;
  const literals = lines.filter((line) => line.includes("□") && literalLine.test(line)).length;
  return literals > 0 && (rows < 2 || rows < literals);
}
