import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { startTable } from "../table.js";
import { expect, test } from "./toy.js";

const SERVE = fileURLToPath(new URL("../serve.js", import.meta.url));

const serve = (...args) => spawn(process.execPath, [SERVE, ...args.map(String)]);

async function failure(...args) {
  const child = serve(...args);
  const [message, [code]] = await Promise.all([text(child.stderr), once(child, "close")]);
  expect(code).toBe(1);
  return message;
}

test("the table serves the given system on the given port, and prints its address", async ({ system }) => {
  const spare = await startTable({ system });
  await spare.close();
  const child = serve("--port", spare.port, "--system", system, "--fresh");
  try {
    expect(String(await once(child.stdout, "data"))).toContain(`http://127.0.0.1:${spare.port}/`);
    expect(await (await fetch(`${spare.url}systems/toy/system.json`)).json()).toMatchObject({ id: "toy" });
  } finally {
    child.kill();
  }
});

test("the table says why it cannot start", async ({ system, table: { server } }) => {
  expect(await failure("--port", server.port, "--system", system, "--fresh")).toContain("Choose another port");
  for (const port of ["many", "", 70000]) expect(await failure("--port", port)).toContain("--port takes");
  expect(await failure("--system", `${system}/templates`)).toContain("system.json");
  expect(await failure("--unheard-of")).toContain("Unknown option");
});
