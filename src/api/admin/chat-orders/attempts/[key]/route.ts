import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Attempt } from "#contract/desk"
import { retryKey } from "#contract/schemas/fields"
import { readDeskOrder } from "../../../../../queries/orders/desk-order"
import { findOrder } from "../../../../../queries/orders/order"
import { settleAttempt } from "../../../../../workflows/orders/attempts"
import { parse } from "../../../../validation"

export async function POST({ scope, params }: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = await settleAttempt(scope, parse(retryKey.toLowerCase(), params.key))
  // A new order may have been deleted since.
  const order = id && (await findOrder(scope, id)) ? await readDeskOrder(scope, id) : null
  res.json({ order } satisfies Attempt)
}
