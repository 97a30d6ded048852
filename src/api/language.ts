import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { LOCALE_HEADER, type Locale } from "#contract/language"
import { outsideTransaction } from "../medusa-patches/transaction"
import { answerInUrdu } from "../queries/shop/urdu"

export function askedLocale(req: Pick<MedusaRequest, "get">): Locale {
  return /^ur\b/i.test(req.get(LOCALE_HEADER) ?? "") ? "ur" : "en"
}

/** Puts the words of the Store API's answers into Urdu, for a client that asks for it. */
export function translateAnswers(
  req: MedusaRequest,
  res: MedusaResponse,
  next: MedusaNextFunction,
): void {
  res.vary(LOCALE_HEADER)
  if (askedLocale(req) === "en") return next()

  const send = res.json.bind(res)
  res.json = (body: unknown) => {
    // What was done stays done, so its answer must go out in either language.
    void outsideTransaction(() => answerInUrdu(req.scope, body)).then(send, () => send(body))
    return res
  }
  next()
}
