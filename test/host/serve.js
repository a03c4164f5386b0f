import { parseArgs } from "node:util";

const DEFAULT_PORT = 30013;

try {
  const { values } = parseArgs({
    options: { port: { type: "string" }, system: { type: "string" }, fresh: { type: "boolean", default: false } },
  });
  const port = Number(values.port ?? DEFAULT_PORT);
  if (!/^\d+$/.test(values.port ?? port) || port > 65535) throw new Error("--port takes a number from 0 to 65535.");
  const { startTable } = await import("./table.js");
  const table = await startTable({ ...values, port, fight: true, seats: ["gm", "player1", "player2"] });
  console.log(`${table.manifest.title} preview table: ${table.url}`);
  console.log("Add ?user=gm, ?user=player2 or ?generation=13 to change seat or version. Ctrl+C stops it.");
} catch (error) {
  console.error(`The table could not start: ${error.message}`);
  if (error.code === "EADDRINUSE") console.error("Choose another port with: npm start -- --port N");
  process.exitCode = 1;
}
