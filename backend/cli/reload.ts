import { setTimeout } from "node:timers/promises"
import { BACKEND_SOURCES, buildBackend } from "#setup/build"
import { fingerprint } from "#setup/stamps"
import { stopping } from "#setup/stopping"
import type { Backend } from "./backend"

const POLL_MS = 500

/** Rebuilds and restarts the backend whenever its source changes. A failure waits for the next change. */
export async function reloadOnChange(backend: Backend): Promise<void> {
  let running = fingerprint(BACKEND_SOURCES)
  while (!stopping.aborted) {
    await setTimeout(POLL_MS)
    try {
      const current = fingerprint(BACKEND_SOURCES)
      if (current === running) continue
      running = current
      await buildBackend()
      await backend.start()
    } catch (error) {
      if (!stopping.aborted) console.error((error as Error).message)
    }
  }
}
