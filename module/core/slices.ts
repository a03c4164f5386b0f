/** Long work is done in slices, so that the page goes on drawing and answering. */

/** In milliseconds: most of a frame. */
const SLICE = 12;

export class Pace {
  #sliceEnds = performance.now() + SLICE;

  get isDue(): boolean {
    return performance.now() >= this.#sliceEnds;
  }

  /** Lets the page do whatever has been waiting. Unlike a timer, a message comes back with no delay. */
  async pause(): Promise<void> {
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    port1.close();
    this.#sliceEnds = performance.now() + SLICE;
  }
}
