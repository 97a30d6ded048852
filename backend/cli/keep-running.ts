import { once } from "node:events"
import { setTimeout } from "node:timers/promises"

const RETRY_MS = 2000

export interface Running extends AsyncDisposable {
  /** Rejects if it ends without having been told to. */
  crashed: Promise<never>
}

/** Starts a server again whenever it crashes, for as long as that takes. Disposing stops it. */
export function keepRunning(first: Running, start: () => Promise<Running>): AsyncDisposable {
  const ending = new AbortController()
  const { signal } = ending
  const ended = once(signal, "abort")

  async function watch(): Promise<void> {
    let next = Promise.resolve(first)
    for (let failures = 0; ; failures++) {
      try {
        await using server = await next
        failures = 0
        return void (await Promise.race([server.crashed, ended]))
      } catch (error) {
        if (signal.aborted) return
        console.error(`${(error as Error).message} Starting it again.`)
      }
      await Promise.race([setTimeout(failures && RETRY_MS), ended])
      if (signal.aborted) return
      next = start()
    }
  }

  const watching = watch()
  return {
    async [Symbol.asyncDispose]() {
      ending.abort()
      await watching
    },
  }
}
