/** What Markdown, PDFs and web pages add to a line. */

import { Lexer, type MarkedToken, type Token } from "marked";

/** Nobody marks up a longer line, and the time to look would grow with its square. */
const LONGEST_MARKDOWN = 5000;

/** Invisible characters, a terminal's colours, and letters that only look like ours. */
export function respelt(line: string): string {
  if (/^[\t -~]*$/.test(line)) return line;
  return (
    line
      .replace(/\u00ad$|[\u2010\u2011]/g, "-")
      .replace(/[\u00ad\u200b\u2060]|(?!\t)\p{Cc}(?:\[[\d;]{0,9}m)?/gu, "")
      // Only ligatures and full-width forms are respelt, so that other names stay as they are written.
      .replace(/[\ufb00-\ufb06\uff01-\uff5e]/g, (letter) => letter.normalize("NFKC"))
      .normalize()
  );
}

function textOf(tokens: readonly Token[]): string {
  return (tokens as MarkedToken[])
    .map((token) => {
      if (token.type === "strong" || token.type === "em" || token.type === "link") return textOf(token.tokens);
      return token.type === "escape" || token.type === "codespan" || token.type === "image" ? token.text : token.raw;
    })
    .join("");
}

/** What is left once Markdown has been read: unpaired marks, a web page's spaces, and leaders of dots. */
function tidied(text: string): string {
  return text
    .replace(/[*`]|\\$/g, "")
    .replace(/&amp;/gi, "&")
    .replace(/<br ?\/?>|&nbsp;|(?<!\.)\.{3,}|\t/gi, " ")
    .replace(/\((\d+) ?%\)/g, " $1%")
    .replace(/ {2,}/g, " ")
    .trim();
}

export function withoutMarkup(text: string): string {
  const isMarkdown = text.length < LONGEST_MARKDOWN && /[*_[\\]/.test(text);
  return tidied(isMarkdown ? textOf(Lexer.lexInline(text)) : text);
}

export function isLink(text: string): boolean {
  return /^\[[^\]]*\]\([^)]*\)$/.test(text);
}

/** The cells of a row between bars. It is read under a header as wide as itself, since Markdown drops any surplus. */
export function barredCells(row: string): string[] | undefined {
  if (row.length >= LONGEST_MARKDOWN) return undefined;
  const width = row.split("|").length;
  const [table] = Lexer.lex(
    `${"|a".repeat(width)}\n${"|-".repeat(width)}\n${row.replace(/^\|?/, "|")}`,
  ) as MarkedToken[];
  return table?.type === "table" ? table.rows[0]?.map(({ tokens }) => tidied(textOf(tokens))) : undefined;
}
