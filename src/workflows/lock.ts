import { crc32 } from "node:zlib"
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

/** Orders share these few locks, so that their transactions can't use up the pool's connections. */
const ORDER_LOCKS = ["orders:0", "orders:1", "orders:2", "orders:3"]

/**
 * One for all goods, since Medusa reads a count and writes it whole. It also keeps promotions' uses
 * and tracking numbers apart, and is taken before any order's.
 */
const STOCK_LOCK = "stock"

function inTurn<Result>(
  container: MedusaContainer,
  key: string | string[],
  work: () => Promise<Result>,
): Promise<Result> {
  return withLock(container, { key, timeout: QUEUE_TIMEOUT_SECONDS }, work)
}

/** One transaction, for a write that touches nothing but this order. */
export function withOrderLocked<Result>(
  container: MedusaContainer,
  id: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const key = ORDER_LOCKS[crc32(id) % ORDER_LOCKS.length]!
  return inTurn(container, key, () => inTransaction(container, work))
}

/** One transaction, for a write that touches this order, and reserves or takes stock. */
export function withOrderAndStockLocked<Result>(
  container: MedusaContainer,
  id: string,
  work: () => Promise<Result>,
): Promise<Result> {
  return inTurn(container, STOCK_LOCK, () => withOrderLocked(container, id, work))
}

/** One transaction, for a write that may touch any order, as a change of past costs or of an IMEI does. */
export function withOrdersLocked<Result>(
  container: MedusaContainer,
  work: () => Promise<Result>,
): Promise<Result> {
  return inTurn(container, STOCK_LOCK, () =>
    inTurn(container, ORDER_LOCKS, () => inTransaction(container, work)),
  )
}

/** One change at a time to the slides, so that their limit and their order hold. */
export const CAROUSEL_LOCK = lockOn("carousel")
