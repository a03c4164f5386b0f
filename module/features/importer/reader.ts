/** The page's end of the worker that reads a paste. */

import { Refusal } from "../../core/refusal.ts";
import type { Calls, Reply } from "./worker.ts";

/** It is built beside the chunk that holds this. */
const SCRIPT = new URL("import-worker.js", import.meta.url);

export class Reader {
  readonly #onProgress: (share: number) => void;
  #worker?: Worker;
  #awaited: PromiseWithResolvers<unknown>[] = [];

  constructor(onProgress: (share: number) => void) {
    this.#onProgress = onProgress;
  }

  /** A host may serve systems from another origin, whose scripts a worker can import but cannot start from. */
  start(): Worker {
    if (this.#worker) return this.#worker;
    const url = URL.createObjectURL(new Blob([`import ${JSON.stringify(SCRIPT)};`], { type: "text/javascript" }));
    const worker = (this.#worker = new Worker(url, { type: "module" }));
    URL.revokeObjectURL(url);
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => this.#hear(data));
    worker.addEventListener("error", ({ message }) =>
      this.stop(message ? new Refusal("Import.failed", { cause: message }) : new Refusal("NotLoaded")),
    );
    return worker;
  }

  #hear(reply: Reply): void {
    if ("progress" in reply) return this.#onProgress(reply.progress);
    const call = this.#awaited.shift();
    if ("result" in reply) call?.resolve(reply.result);
    else call?.reject(new Refusal(`Import.${reply.reason}`, { detail: reply.detail && ` (${reply.detail})` }));
  }

  call<Name extends keyof Calls>(name: Name, ...values: Parameters<Calls[Name]>): Promise<ReturnType<Calls[Name]>> {
    const call = Promise.withResolvers<unknown>();
    this.#awaited.push(call);
    this.start().postMessage({ name, values });
    return call.promise as Promise<ReturnType<Calls[Name]>>;
  }

  /** Ends whatever it is doing at once, and forgets what it has read. */
  stop(why = new Refusal("Import.cancelled")): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const call of this.#awaited.splice(0)) call.reject(why);
  }
}
