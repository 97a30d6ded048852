import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { AcquireLockStepInput } from "@medusajs/medusa/core-flows"
import { inTransaction } from "../medusa-patches/transaction"

const TIMEOUT_SECONDS = 30
const QUEUE_TIMEOUT_SECONDS = 120

/** Redis renews it while the work runs. It is how long a server that was killed keeps a lock. */
const LEASE_SECONDS = 15

/** Waits its turn, where Medusa's default is to fail at once. */
export function lockOn(key: string): AcquireLockStepInput {
  return { key, timeout: TIMEOUT_SECONDS, ttl: 60, retryInterval: 0.05 }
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
  return container.resolve(Modules.LOCKING).execute(key, work, { timeout, expire: LEASE_SECONDS })
}

/**
 * One transaction at a time on all orders and stock. A lock for each order would not do: Medusa
 * reads a count and writes it whole, under a lock that it lets go before the transaction ends.
 */
export function withOrdersLocked<Result>(
  container: MedusaContainer,
  work: () => Promise<Result>,
): Promise<Result> {
  const lock = { key: "orders", timeout: QUEUE_TIMEOUT_SECONDS }
  return withLock(container, lock, () => inTransaction(container, work))
}

/** One change at a time to the slides, so that their limit and their order hold. */
export const CAROUSEL_LOCK = lockOn("carousel")
