import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { HttpTypes } from "@medusajs/framework/types"
import { MedusaError, Modules } from "@medusajs/framework/utils"
import { POST as convert } from "@medusajs/medusa/api/admin/draft-orders/[id]/convert-to-order/route"
import { withOrderLock } from "../../../../../workflows/lock"

/** Medusa alone would confirm a draft that its shopper has replaced, or confirm one twice. */
export async function POST(
  req: MedusaRequest<HttpTypes.AdminDraftOrderParams>,
  res: MedusaResponse,
): Promise<void> {
  const id = String(req.params.id)
  await withOrderLock(req.scope, id, async () => {
    const order = await req.scope.resolve(Modules.ORDER).retrieveOrder(id, { select: ["status"] })
    if (order.status === "canceled") {
      const message = "This order was cancelled. The shopper may have sent another in its place."
      throw new MedusaError(MedusaError.Types.NOT_ALLOWED, message)
    }
    await convert(req, res)
  })
}
