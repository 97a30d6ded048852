const PATIENCE_MS = 8000

/** Ends a request that mobile data has left hanging. `AbortSignal.timeout` needs Chrome 103. */
export function deadline(patienceMs = PATIENCE_MS): AbortSignal {
  const controller = new AbortController()
  setTimeout(() => controller.abort(), patienceMs)
  return controller.signal
}
