/** A UUID in this header lets its sender ask what became of a write whose answer was lost. */
export const ATTEMPT_HEADER = "x-attempt"

/** The status for a key that has been used, or asked about. Nothing more was written. */
export const KEY_IS_USED = 412

/** What `POST /store/attempts/:key` answers. */
export type AttemptOutcome =
  | { outcome: "answered"; status: number; body: unknown }
  /** It had not arrived, and is refused if it still does. */
  | { outcome: "unsent" }
  | { outcome: "running" }
  /** The server ended while it worked on it. */
  | { outcome: "cut" }
