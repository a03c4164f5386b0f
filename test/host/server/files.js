import { readdir, readFile, realpath } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { bundleOf } from "./bundle.js";

const HOST = fileURLToPath(new URL("..", import.meta.url));
const AWESOME = path.dirname(createRequire(import.meta.url).resolve("@fortawesome/fontawesome-free/package.json"));

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** The core icons known to exist, each drawn here by a Font Awesome glyph. Any other path is not found. */
const CORE_ICONS = new Map(
  `mystery-man:user item-bag:sack-xmark aura:sun book:book sword:khanda combat:shield-halved target:bullseye
  skull:skull blood:droplet daze:face-dizzy sleep:bed unconscious:face-tired falling:person-falling blind:eye-slash
  deaf:ear-deaf net:border-all paralysis:bolt poison:flask fire:fire terror:ghost regen:heart-pulse upgrade:angles-up
  downgrade:angles-down d20:dice-d20 d20-black:dice-d20 coins:coins chest:box dice-target:dice wing:dove
  silenced:comment-slash frozen:snowflake lightning:bolt-lightning acid:vial biohazard:biohazard sun:sun degen:heart-crack
  wingfoot:feather mole:worm invisible:user-secret eye:eye angel:hands-praying fire-shield:shield ice-shield:shield
  mage-shield:shield holy-shield:shield`
    .split(/\s+/)
    .map((pair) => pair.split(":")),
);

let client;
const bundles = new Map();

async function bundleClient() {
  const { outputFiles } = await build({
    entryPoints: [path.join(HOST, "client/boot.js")],
    alias: { handlebars: "handlebars/dist/handlebars.min.js" },
    absWorkingDir: HOST,
    bundle: true,
    format: "esm",
    keepNames: true,
    write: false,
  });
  // Only classes are known by name. Naming every closure as it is made would slow each page.
  const naming = /(?<=var __name = \(target, value\) => )/;
  return outputFiles[0].text.replace(naming, "value[0] > `Z` ? target : ");
}

async function readInside(folder, steps) {
  if (steps.some((step) => !step || step.startsWith(".") || step === "node_modules" || /[\\/]/.test(step))) return;
  const [root, file] = await Promise.all([realpath(folder), realpath(path.join(folder, ...steps))]);
  if (file.startsWith(root + path.sep)) return readFile(file);
}

async function bundleSystem(system, { id, styles = [] }) {
  const templates = await readdir(path.join(system, "templates"), { recursive: true }).catch(() => []);
  const paths = [
    ...styles.map((style) => style.src ?? style),
    ...templates.filter((file) => file.endsWith(".hbs")).map((file) => `templates/${file.replaceAll(path.sep, "/")}`),
  ];
  const texts = await Promise.all(paths.map((file) => readInside(system, file.split("/")).catch(() => {})));
  const files = paths.flatMap((file, index) => (texts[index] ? [[file, String(texts[index])]] : []));
  return bundleOf(`systems/${id}`, files);
}

async function coreIcon(file) {
  const glyph = CORE_ICONS.get(path.basename(file, ".svg"));
  const svg = await readFile(path.join(AWESOME, "svgs/solid", `${glyph}.svg`), "utf8");
  return svg.replace(
    /viewBox="0 0 (\d+) 512"/,
    (_, width) => `fill="#8a8f98" viewBox="${width / 2 - 384} -128 768 768"`,
  );
}

function read(pathname, { system, manifest, cache }) {
  const [top, ...steps] = pathname.slice(1).split("/").map(decodeURIComponent);
  if (pathname === "/") return readFile(path.join(HOST, "client/index.html"));
  if (pathname === "/empty.html") return '<!doctype html><link rel="icon" href="data:,">';
  if (pathname === "/client.js") return (client ??= bundleClient());
  if (pathname === "/bundle.js" && cache) {
    if (!bundles.has(system)) bundles.set(system, bundleSystem(system, manifest));
    return bundles.get(system);
  }
  if (top === "styles") return readInside(path.join(HOST, "styles"), steps);
  if (top === "awesome") return readInside(AWESOME, steps);
  if (top === "icons" && steps[0] === "svg" && steps.length === 2) return coreIcon(steps[1]);
  if (top === "systems" && steps[0] === manifest.id) return readInside(system, steps.slice(1));
}

/** Answers a request for the table's page, its assets or a file of the system folder. */
export async function serveFile(request, response, { system, manifest, cache }) {
  const [pathname] = request.url.split("?");
  let body;
  try {
    body = await read(pathname, { system, manifest, cache });
  } catch (error) {
    if (!error.code && !(error instanceof URIError)) return response.writeHead(500).end(error.message);
  }
  if (body === undefined) return response.writeHead(404).end("Not found");
  const type = TYPES[pathname === "/" ? ".html" : path.extname(pathname)] ?? "text/plain; charset=utf-8";
  response.writeHead(200, { "content-type": type, "cache-control": cache ? "max-age=3600" : "no-cache" }).end(body);
}
