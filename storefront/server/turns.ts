// Work that anybody can ask for in any amount takes turns, so that a burst of it can't starve an order.
import { availableParallelism } from "node:os"
import { setTimeout } from "node:timers/promises"
import type { RequestHandler } from "express"
import PQueue from "p-queue"
import { BusyError } from "./errors"

const SPARE_CORES = Math.max(availableParallelism() - 1, 1)

/** How many of each kind run at once. A picture and a password each keep a core busy. */
const AT_ONCE = { reads: 8, pages: 3, pictures: SPARE_CORES, passwords: SPARE_CORES }

type Kind = keyof typeof AT_ONCE

/** Of each kind. Any more are refused. */
export const MOST_WAITING = 500

/** What waits for a slow client or a slow backend uses no core, and lets the next one begin. */
const LONGEST_TURN_MS = 1000

/** An order holds the rest back for so long at most, and they then run for as long as they stood. */
const LONGEST_HOLD_MS = 250

export class Turns {
  private readonly queues = new Map(
    Object.entries(AT_ONCE).map(([kind, concurrency]) => [kind, new PQueue({ concurrency })]),
  )
  private nextHold = 0

  take<Result>(kind: Kind, work: () => Promise<Result>): Promise<Result> {
    const queue = this.queues.get(kind)!
    if (queue.size >= MOST_WAITING) return Promise.reject(new BusyError())
    return new Promise((resolve, reject) => {
      void queue.add(() => atMost(LONGEST_TURN_MS, work().then(resolve, reject)))
    })
  }

  /** Begins no other work until the order has been answered. */
  async holdFor(answered: Promise<void>): Promise<void> {
    const began = performance.now()
    if (began < this.nextHold) return
    this.nextHold = Infinity
    for (const queue of this.queues.values()) queue.pause()
    await atMost(LONGEST_HOLD_MS, answered)
    for (const queue of this.queues.values()) queue.start()
    this.nextHold = 2 * performance.now() - began
  }
}

async function atMost(milliseconds: number, work: Promise<void>): Promise<void> {
  const timer = new AbortController()
  await Promise.race([work, setTimeout(milliseconds, null, { signal: timer.signal })])
  timer.abort()
}

const ORDER = /^POST \/store\/(chat-checkout|carts\/[^/]+\/complete)\/?$/i
const READ = /^(GET|HEAD) \/store\/(catalog|products)\b/i
const PASSWORD = /^POST \/auth\/[^/]+\/emailpass\b/i

/** For the requests that go on to the backend. */
export function inTurn(turns: Turns): RequestHandler {
  return async (req, res, next) => {
    const request = `${req.method} ${req.path}`
    const kind = READ.test(request) ? "reads" : PASSWORD.test(request) ? "passwords" : undefined
    if (!kind && !ORDER.test(request)) return next()

    const answered = new Promise<void>((resolve) => res.once("close", resolve))
    const pass = (): Promise<void> => {
      if (!res.closed) next()
      return answered
    }
    await (kind ? turns.take(kind, pass) : turns.holdFor(pass()))
  }
}
