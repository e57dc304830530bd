// The entry of recorder.iife.js. It is loaded by a tag or by `import()`, so it hands itself over
// through a global.
import { openDialog, openDialogFor } from "./dialog.js";
import { record } from "./record.js";

export const recorder = { record, openDialog, openDialogFor };
// Several scenes may have asked for it at once.
/** @type {any} */ (globalThis).gravityRecorder ??= recorder;
