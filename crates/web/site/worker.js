// Answers each question off the page's thread, or sends null after a panic or a lack of memory.

import { instantiate } from "./instance.js";

/** @type {ReturnType<typeof instantiate> | undefined} */
let engine;

addEventListener("message", async ({ data: { module, question, fonts } }) => {
  try {
    const answer = (await (engine ??= instantiate(module)))(question, fonts);
    postMessage(answer, { transfer: [answer.body] });
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
});
