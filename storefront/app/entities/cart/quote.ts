import type { CartItem, Quote } from "#contract/checkout"
import { statusOf, timeoutSignal, type Api } from "~/lib/api"

export const QUOTE_KEY = "quote"

export async function fetchQuote(api: Api, items: CartItem[], code = ""): Promise<Quote> {
  const body = { items, code: code || undefined }
  try {
    return (await api("POST /store/chat-checkout/quote", { body, signal: timeoutSignal() })).quote
  } catch (error) {
    // Too many wrong codes must not keep the shopper from ordering without one.
    if (!code || ![400, 429].includes(statusOf(error) ?? 0)) throw error
    const code_problem = { code: "code_unknown" as const, message: (error as Error).message }
    return { ...(await fetchQuote(api, items)), code_problem }
  }
}
