import assert from "node:assert/strict"
import autocannon from "autocannon"
import { stopping } from "#setup/stopping"

const ROUNDS = 3
const ROUND_SECONDS = 3
export const CONNECTIONS = 10
export const BROWSER_ENCODINGS = "gzip, deflate, br"

/** A request, and the check that throws if its answer is wrong. */
export interface Probe {
  path: string
  check(body: string): void
}

export interface Target {
  url: string
  headers?: Record<string, string>
  /** Asked in turn, over and over. */
  probes: Iterator<Probe, never>
}

/** One piece of work, which gives the milliseconds that it took once its result has been checked. */
export type Task = () => Promise<number>

export async function timed<Result>(work: () => Promise<Result>): Promise<[number, Result]> {
  const began = performance.now()
  const result = await work()
  return [performance.now() - began, result]
}

export function asking({ url, headers, probes }: Target): Task {
  return async () => {
    const probe = probes.next().value
    const [took, body] = await timed(async () => {
      const response = await fetch(url + probe.path, {
        headers: { "accept-encoding": BROWSER_ENCODINGS, ...headers },
        signal: AbortSignal.any([stopping]),
      })
      assert.equal(response.status, 200, probe.path)
      return response.text()
    })
    probe.check(body)
    return took
  }
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN
}

/** The two take turns, so that whatever else the machine does slows both. The first round warms up. */
async function alternate<Side>(
  sides: [Side, Side],
  measure: (side: Side) => Promise<number[]>,
): Promise<[number, number]> {
  const samples: [number[], number[]] = [[], []]
  for (let round = 0; round <= ROUNDS; round++) {
    for (const at of [0, 1] as const) {
      stopping.throwIfAborted()
      const taken = await measure(sides[at])
      if (round > 0) samples[at].push(...taken)
    }
  }
  return [median(samples[0]), median(samples[1])]
}

/** The median time of each, done by one client at a time. */
export function medians(...works: [Task, Task]): Promise<[number, number]> {
  return alternate(works, async (work) => {
    const times: number[] = []
    const end = performance.now() + ROUND_SECONDS * 1000
    while (performance.now() < end) times.push(await work())
    return times
  })
}

/** Makes so many requests over ten connections, and gives their rate. */
export type Load = (amount: number) => Promise<number>

/** The median rate of each. */
export function rates(...loads: [Load, Load]): Promise<[number, number]> {
  const lastRate = new Map<Load, number>()
  // A round is a count of requests: at a deadline, some would run on into the other side's round.
  return alternate(loads, async (load) => {
    const expected = lastRate.get(load) ?? (await load(CONNECTIONS))
    const rate = await load(Math.max(CONNECTIONS, Math.round(expected * ROUND_SECONDS)))
    lastRate.set(load, rate)
    return [rate]
  })
}

export async function rateOf({ url, headers, probes }: Target, amount: number): Promise<number> {
  const faults: unknown[] = []
  const request: autocannon.Request = {
    setupRequest(defaults, context) {
      const probe = probes.next().value
      Object.assign(context, probe)
      return { ...defaults, path: probe.path }
    },
    onResponse(status, body, context) {
      const probe = context as Probe
      try {
        assert.equal(status, 200, probe.path)
        probe.check(body)
      } catch (fault) {
        faults.push(fault)
      }
    },
  }
  const options = { url, headers, connections: CONNECTIONS, timeout: 120, sampleInt: 10 }
  const [took, { errors }] = await timed(() =>
    autocannon({ ...options, amount, requests: [request] }),
  )
  assert.ifError(faults[0])
  assert.equal(errors, 0, `connections to ${url} failed`)
  return (amount / took) * 1000
}
