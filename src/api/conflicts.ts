import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { MedusaError } from "@medusajs/framework/utils"

export type Route<Body> = (
  req: AuthenticatedMedusaRequest<Body>,
  res: MedusaResponse,
) => Promise<void>

/** Answers what is not allowed with a 409 that says why. Medusa's own replaces the message. */
export function withConflicts<Body>(route: Route<Body>): Route<Body> {
  return async (req, res) => {
    try {
      await route(req, res)
    } catch (error) {
      const { type, message } = error as MedusaError
      if (type !== MedusaError.Types.NOT_ALLOWED) throw error
      res.status(409).json({ type: MedusaError.Types.CONFLICT, message })
    }
  }
}
