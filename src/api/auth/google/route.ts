import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { beginRoundTrip, logFailure, newSignInChecks, sendBack, signInPage } from "./openid"

export async function GET(
  req: MedusaRequest<unknown, { return_to: string }>,
  res: MedusaResponse,
): Promise<void> {
  const returnTo = req.validatedQuery.return_to
  const attempt = newSignInChecks()
  try {
    const page = await signInPage(attempt)
    beginRoundTrip(res, { ...attempt, returnTo })
    res.redirect(303, page)
  } catch (error) {
    sendBack(res, returnTo, logFailure(req, error))
  }
}
