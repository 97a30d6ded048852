import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { AcquireLockStepInput } from "@medusajs/medusa/core-flows"

const PATIENCE_SECONDS = 30

/** Waits its turn, where Medusa's default is to fail at once. */
export function lockOn(key: string): AcquireLockStepInput {
  return { key, timeout: PATIENCE_SECONDS, ttl: 60, retryInterval: 0.05 }
}

/** One change at a time to who has an address. */
export function addressLock({ email }: { email: string }): AcquireLockStepInput {
  return lockOn(`address:${email}`)
}

/** One change at a time to the team, so that two owners can't remove each other. */
export const TEAM_LOCK = lockOn("team")

/** One change at a time to a product, from the form or from the dashboard. */
export function productLock({ id }: { id: string }): AcquireLockStepInput {
  return lockOn(`product:${id}`)
}

/** Held from finding a free handle until it is taken. "Cover" and "Cover 2" can want the same. */
export function handleLock(kind: string): AcquireLockStepInput {
  return lockOn(`handle:${kind}`)
}

/** Holds for as long as the work takes, also against a workflow that asks for the same lock. */
export function withLock<Result>(
  container: MedusaContainer,
  { key, timeout }: AcquireLockStepInput,
  work: () => Promise<Result>,
): Promise<Result> {
  return container.resolve(Modules.LOCKING).execute(key, work, { timeout })
}

/** One step at a time in an order's life. The work runs whole workflows, which take their own locks. */
export function withOrderLock(
  container: MedusaContainer,
  id: string,
  work: () => Promise<void>,
): Promise<void> {
  return container
    .resolve(Modules.LOCKING)
    .execute(`order-step:${id}`, work, { timeout: PATIENCE_SECONDS })
}

/** One change at a time to the slides, so that their limit and their order hold. */
export const CAROUSEL_LOCK = lockOn("carousel")
