const LONGEST_WAIT_MS = 2000

/** Runs a task once the page has loaded and has nothing else to do. Returns how to cancel it. */
export function whenIdle(task: () => void): () => void {
  let cancelled = false
  const run = (): void => {
    if (!cancelled) task()
  }
  const schedule = (): void => {
    // Safari has no idle callbacks.
    if (typeof requestIdleCallback === "undefined") setTimeout(run)
    else requestIdleCallback(run, { timeout: LONGEST_WAIT_MS })
  }
  if (document.readyState === "complete") schedule()
  else addEventListener("load", schedule, { once: true })
  return () => {
    cancelled = true
  }
}
