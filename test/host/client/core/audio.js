import { request } from "./connection.js";
import { refuse, strict } from "./strict.js";

/** Every sound that this page would have played. */
export const sounds = [];

export const AudioHelper = strict("AudioHelper", {
  async play({ src, autoplay }, socketOptions = false) {
    if (typeof src !== "string") refuse("a sound needs its src.");
    if (autoplay === false) return;
    sounds.push(src);
    if (socketOptions) await request({ kind: "sound", sound: { src, recipients: socketOptions.recipients } });
  },
});

/** Plays a sound that another client has sent. The sender's own copy carries the `id` of its request. */
export function hear({ id, sound: { src, recipients } }) {
  if (!id && (recipients?.includes(game.userId) ?? true)) sounds.push(src);
}
