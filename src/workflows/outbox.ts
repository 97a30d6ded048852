import { logFault } from "#contract/log"
import type { Job, JobEnd, OutboxService } from "../modules/outbox"

export interface JobKind<Payload = never> {
  /** Gives what the job's log should say. An error leads to another try, unless it `isFinal`. */
  run: (job: Job<Payload>) => Promise<unknown>
  longestPauseSeconds: number
  /** For a payload with a secret in it, which is erased when the job ends. */
  forget?: boolean
  /** For a kind whose failures are shown nowhere else. */
  log?: (line: string) => void
}

export function failJob(message: string, isFinal = true): never {
  throw Object.assign(new Error(message), { isFinal })
}

const POLL_MS = 500
const RENEW_MS = 5000
const FIRST_PAUSE_SECONDS = 5
const MOST_AT_ONCE = 16

/** Works through the queue until it is disposed of. A job may be done twice, if a crash cuts it off. */
export function workThrough(outbox: OutboxService, kinds: Record<string, JobKind>): Disposable {
  const busy = new Set<string>()
  let isClaiming = false
  let isStopped = false

  async function claimAll(): Promise<void> {
    if (isClaiming) return
    isClaiming = true
    while (!isStopped && busy.size < MOST_AT_ONCE) {
      // While the database is away, `/health` says so, and this would fill the log.
      const job = await outbox.claim(Object.keys(kinds), [...busy]).catch(() => undefined)
      if (!job) break
      busy.add(job.lane)
      void work(job)
    }
    isClaiming = false
  }

  async function work(job: Job): Promise<void> {
    const renewal = setInterval(() => void outbox.renewLease(job).catch(() => undefined), RENEW_MS)
    const end = await attempt(job, kinds[job.kind]!)
    clearInterval(renewal)
    await outbox.end(job, end).catch((error) => logFault(error, { doing: "noting a job's end" }))
    busy.delete(job.lane)
    await claimAll()
  }

  const poll = setInterval(() => void claimAll(), POLL_MS).unref()
  return {
    [Symbol.dispose]() {
      isStopped = true
      clearInterval(poll)
    },
  }
}

async function attempt(
  job: Job,
  { run, longestPauseSeconds, forget, log }: JobKind,
): Promise<JobEnd> {
  if (job.expires_at < new Date()) {
    log?.(`The ${job.kind} has waited too long, and is given up.`)
    return { state: "failed", result: job.result ?? "It waited too long.", forget }
  }
  try {
    return { state: "done", result: (await run(job as Job<never>)) ?? null, forget }
  } catch (error) {
    const { message, isFinal } = error as Error & { isFinal?: boolean }
    log?.(`The ${job.kind} can't be sent, and is ${isFinal ? "given up" : "kept"}: ${message}`)
    const pauseSeconds = Math.min(
      FIRST_PAUSE_SECONDS * 2 ** (job.attempts - 1),
      longestPauseSeconds,
    )
    return { state: isFinal ? "failed" : "waiting", result: message, pauseSeconds, forget }
  }
}
