import { startTransition, useEffect, useState } from "react"

/**
 * Keeps a module out of the first screen's script, yet has it ready before it is asked for: it is
 * fetched when the page is idle, or at once if `needed`. Define `load` outside the component.
 */
export function useLazyModule<Module>(
  load: () => Promise<Module>,
  needed: boolean,
): Module | undefined {
  const [state, setState] = useState<{ module?: Module; error?: unknown }>({})
  const loaded = state.module !== undefined

  useEffect(() => {
    if (loaded) return
    const start = (): void => {
      load().then(
        (module) => (needed ? setState({ module }) : startTransition(() => setState({ module }))),
        (error: unknown) => setState(needed ? { error } : {}),
      )
    }
    return needed ? start() : whenIdle(start)
  }, [load, loaded, needed])

  if (state.error instanceof Error) throw state.error
  return state.module
}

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
