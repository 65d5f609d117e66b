// What the worker tells the page. The types mirror those of src/web/inspection.rs.

export type Language = "en" | "ko";
export type Text = Record<Language, string>;

export interface Draw {
  title: string | null;
  code: string;
  fingerprint: string;
  seed: string;
  round: { number: number; unixTime: number } | null;
  names: string[];
  /** x runs from -width / 2 to width / 2, and y from 0 at the open edge to depth. */
  width: number;
  depth: number;
  coins: { radius: number; entrant: number | null }[];
  framesPerSecond: number;
}

export interface Report {
  checks: { field: string; passed: boolean; text: Text }[];
  warnings: Text[];
  places: { entrant: number | null; prize: string | null; absent: number[] }[];
  falls: { entrant: number; coin: number; seconds: number }[];
}

/** The pusher's face, and then each coin's x and y. */
export type Frame = Int16Array;
export const OFF_BOARD = -32768;

export interface Checked {
  draw: Draw;
  report: Report;
  frames: Frame[];
}

export type Status =
  | { kind: "playing"; seconds: number }
  | { kind: "refused"; cause: Text }
  | { kind: "failed"; cause: string }
  | ({ kind: "checked" } & Checked);
