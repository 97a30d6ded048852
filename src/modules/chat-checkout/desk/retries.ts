import { notAllowed } from "../../../refusals"
import { fingerprintOf } from "../keys"
import type { Metadata } from "../records"

export const KEY_TAKEN =
  "This form was already saved with other details. Look at the order, then open the form again."

/** Stored with what a request wrote, in the same row, so that a retry finds it after any crash. */
export type Mark = { key: string; fingerprint: string }

export function markOf(request: { key: string }, purpose: string): Mark {
  return { key: request.key, fingerprint: fingerprintOf([purpose, request]) }
}

/** Whether the row was written by this very request. Refuses another request under its key. */
export function bears({ metadata }: { metadata?: Metadata }, mark: Mark): boolean {
  if (metadata?.key !== mark.key) return false
  return metadata.fingerprint === mark.fingerprint || notAllowed(KEY_TAKEN)
}
