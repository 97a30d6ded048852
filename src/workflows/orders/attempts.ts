// A write's key is stored in the write's own transaction, so it is there exactly if the write is.
import type { MedusaContainer } from "@medusajs/framework/types"
import { databaseOf } from "../../database"
import { fingerprintOf } from "../../domain/orders/keys"
import { notAllowed } from "../../errors"

interface AttemptRow {
  key: string
  order_id?: string | null
  fingerprint?: string | null
}

export function refuseReusedKey(): never {
  notAllowed(
    "This form was already saved with other details. Look at the order, then open the form again.",
    "key_reused",
  )
}

const GIVEN_UP = "This request was given up before it arrived. Send it again with a new key."

/** The row that has the key already, if any. It waits for a transaction that is storing one. */
async function claim(container: MedusaContainer, row: AttemptRow): Promise<AttemptRow | undefined> {
  const attempts = databaseOf(container)<AttemptRow>("desk_attempt")
  const added = await attempts.clone().insert(row).onConflict("key").ignore().returning("key")
  return added.length > 0 ? undefined : attempts.where({ key: row.key }).first()
}

/** False for a request that has been carried out. Refuses another one under its key. */
export async function isFirstAttempt(
  container: MedusaContainer,
  order_id: string,
  purpose: string,
  request: { key?: string },
): Promise<boolean> {
  if (!request.key) return true
  const fingerprint = fingerprintOf([purpose, request])
  const earlier = await claim(container, { key: request.key, order_id, fingerprint })
  if (!earlier) return true
  if (!earlier.order_id) notAllowed(GIVEN_UP)
  if (earlier.order_id !== order_id || earlier.fingerprint !== fingerprint) refuseReusedKey()
  return false
}

/** The order that the key has written to. If there is none, a request still on its way is refused. */
export async function settleAttempt(
  container: MedusaContainer,
  key: string,
): Promise<string | undefined> {
  return (await claim(container, { key }))?.order_id ?? undefined
}
