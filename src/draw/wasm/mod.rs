//! The WebAssembly module of the page that checks a receipt. `web/src/worker.ts` is its only caller.

mod exports;
mod inspection;
