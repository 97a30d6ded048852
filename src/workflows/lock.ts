import type { AcquireLockStepInput } from "@medusajs/medusa/core-flows"

/** Waits its turn, where Medusa's default is to fail at once. */
export function lockOn(key: string): AcquireLockStepInput {
  return { key, timeout: 30, ttl: 60, retryInterval: 0.05 }
}

/** One change at a time to who has an address. */
export function addressLock({ email }: { email: string }): AcquireLockStepInput {
  return lockOn(`address:${email}`)
}

/** One change at a time to the team, so that two owners can't remove each other. */
export const TEAM_LOCK = lockOn("team")
