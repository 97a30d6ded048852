import type { MiddlewareRoute } from "@medusajs/framework/http"
import { readOrder } from "../../queries/orders/order"
import { uncountPromotions } from "../../workflows/orders/promotions"
import { on } from "../validation"
import { guard } from "./guard"
import { lookUpCodes } from "./limits"

export const limitCodeGuesses = guard(async (req, res) => {
  const { code } = req.validatedBody as { code?: string }
  if (code) await lookUpCodes(req, res, [code])
})

/** Medusa takes a code only in its own letter case, and any number of guesses. */
const spellCartCodes = guard(async (req, res) => {
  const body = req.validatedBody as { promo_codes?: string[] }
  if (body.promo_codes) body.promo_codes = await lookUpCodes(req, res, body.promo_codes)
})

const giveUsesBack = guard(async ({ scope, params }) =>
  uncountPromotions(scope, await readOrder(scope, String(params.id))),
)

export const promotionMiddlewares: MiddlewareRoute[] = [
  on("POST", "/store/carts", spellCartCodes),
  on("POST", "/store/carts/:id", spellCartCodes),
  on("POST", "/store/carts/:id/promotions", spellCartCodes),
  on("DELETE", "/store/carts/:id/promotions", spellCartCodes),
  on("POST", "/admin/orders/:id/cancel", giveUsesBack),
]
