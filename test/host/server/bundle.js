import Handlebars from "handlebars";
import { TEMPLATE_OPTIONS } from "../shared/constants.js";

/** What would mean something else in a `style` element than in a file of its own. */
const NEEDS_ADDRESS = /url\(|image-set\(|@import/i;

function precompile(text) {
  try {
    return Handlebars.precompile(text, { ...TEMPLATE_OPTIONS });
  } catch {
    return undefined;
  }
}

/**
 * A script that holds a system's stylesheets and compiled templates by address, which saves a page some fifty
 * requests. The page asks as usual for what is left out, so a missing or broken file fails as it would without this.
 * @param {string} folder The system's address.
 * @param {[string, string][]} files The path and text of each.
 */
export function bundleOf(folder, files) {
  const entries = files.flatMap(([file, text]) => {
    const code = file.endsWith(".hbs") ? precompile(text) : !NEEDS_ADDRESS.test(text) && JSON.stringify(text);
    return code ? [`[${JSON.stringify(`${folder}/${file}`)}, () => (${code})]`] : [];
  });
  return `export default new Map([${entries.join(",\n")}]);`;
}
