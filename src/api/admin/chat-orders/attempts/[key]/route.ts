import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Attempt } from "#contract/desk"
import { readDeskOrder } from "../../../../../queries/desk/order"
import { findOrder } from "../../../../../queries/order"
import { settleAttempt } from "../../../../../workflows/desk/attempts"
import { retryKey } from "../../../../order-fields"
import { parse } from "../../../../validation"

export async function POST({ scope, params }: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = await settleAttempt(scope, parse(retryKey.toLowerCase(), params.key))
  // A new order may have been deleted since.
  const order = id && (await findOrder(scope, id)) ? await readDeskOrder(scope, id) : null
  res.json({ order } satisfies Attempt)
}
