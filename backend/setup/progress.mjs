import { stopping } from "./stopping.mjs"

/** A failure whose message is all that the user needs. */
export class Failure extends Error {}

const REMINDER_MS = 15_000

/**
 * Says what is being done and how long it took. Whole lines only, since steps run side by side.
 * @template T
 * @param {string} label
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function step(label, work) {
  stopping.throwIfAborted()
  const began = Date.now()
  /** @type {() => string} */
  const elapsed = () => `${Math.round((Date.now() - began) / 1000)} s`
  console.error(`· ${label}…`)
  const reminder = setInterval(() => console.error(`  ${label}: ${elapsed()} so far`), REMINDER_MS)
  try {
    const result = await work()
    console.error(`✓ ${label} (${elapsed()})`)
    return result
  } finally {
    clearInterval(reminder)
  }
}

/**
 * Ends a command that threw. Only a fault of the program's own gets a stack trace.
 * @param {unknown} error
 * @returns {void}
 */
export function reportFailure(error) {
  const fromSystem = error instanceof Error && "syscall" in error
  if (stopping.aborted) console.error("Stopped.")
  else if (error instanceof Failure || fromSystem) console.error(`gadgethub: ${error.message}`)
  else console.error(error)
  process.exitCode = stopping.aborted ? 130 : 1
}
