import { Tileloom } from "tileloom";

/** Not awaited here: the worker would miss the messages that come while it loads. */
export const library = Tileloom.load();
