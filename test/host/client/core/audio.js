import { refuse, strict } from "./strict.js";

/** Every sound that this page would have played. */
export const sounds = [];

export const AudioHelper = strict("AudioHelper", {
  async play({ src, autoplay }, socketOptions = false) {
    if (typeof src !== "string") refuse("a sound needs its src.");
    if (socketOptions) refuse("a sound cannot be sent to other clients.");
    if (autoplay !== false) sounds.push(src);
  },
});
