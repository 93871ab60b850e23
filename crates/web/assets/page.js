// Brings the page to life if the browser can run it. Until then, and where it cannot, the links and the
// form work by loading the page anew. So this file uses nothing that an old browser lacks.

const state = document.documentElement.dataset;

// The dialog is the newest thing that the script needs: Safari has it from 15.4, and Firefox from 98.
if (typeof HTMLDialogElement === "function") {
  import("./controls.js").catch(() => (state.stopped = "no-answer"));
} else {
  state.stopped = "old";
}
