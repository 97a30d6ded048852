import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { newAttempt, signInPage } from "./openid"
import { beginRoundTrip, logFailure, sendBack } from "./round-trip"

export async function GET(
  req: MedusaRequest<unknown, { return_to: string }>,
  res: MedusaResponse,
): Promise<void> {
  const returnTo = req.validatedQuery.return_to
  const attempt = newAttempt()
  try {
    const page = await signInPage(attempt)
    beginRoundTrip(res, { ...attempt, returnTo })
    res.redirect(303, page)
  } catch (error) {
    sendBack(res, returnTo, logFailure(req, error))
  }
}
