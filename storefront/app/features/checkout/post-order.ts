import type { CheckoutResult } from "#contract/checkout"
import type { FetchArgs } from "@medusajs/js-sdk"
import { statusOf, type Api } from "~/lib/api"
import type { OrderRequest } from "./order-request"

/** `null` when the shop refuses the order because a price or the stock has changed. */
export async function postOrder(
  api: Api,
  request: OrderRequest,
  init?: FetchArgs,
): Promise<CheckoutResult | null> {
  try {
    return await api<CheckoutResult>("/store/chat-checkout", {
      ...init,
      method: "POST",
      body: request,
    })
  } catch (error) {
    if (statusOf(error) === 409) return null
    throw error
  }
}
