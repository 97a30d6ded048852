import { hash, timingSafeEqual } from "node:crypto"
import type {
  MedusaNextFunction,
  MedusaRequest,
  MedusaResponse,
  MiddlewareRoute,
} from "@medusajs/framework/http"
import { MedusaError } from "@medusajs/framework/utils"
import { z } from "@medusajs/framework/zod"
import { MIN_PASSWORD_LENGTH } from "#contract/limits"
import { keyFor } from "../../environment"
import { validBody } from "../validation"

/** The storefront passes none of these routes on, but other users of the machine can reach them. */
function requireOperator(req: MedusaRequest, _res: MedusaResponse, next: MedusaNextFunction): void {
  const digest = (header: string): Buffer => hash("sha256", header, "buffer")
  const expected = digest(`Bearer ${keyFor("operator")}`)
  if (!timingSafeEqual(digest(req.headers.authorization ?? ""), expected)) {
    const message = "The running shop has another GADGETHUB_SECRET."
    throw new MedusaError(MedusaError.Types.UNAUTHORIZED, message)
  }
  next()
}

const ownerLogin = z.object({
  email: z.string().trim().toLowerCase().pipe(z.email("Must be an e-mail address.")),
  password: z
    .string()
    .min(MIN_PASSWORD_LENGTH, `Must have at least ${MIN_PASSWORD_LENGTH} characters.`),
})

export const operatorMiddlewares: MiddlewareRoute[] = [
  { matcher: "/operator", middlewares: [requireOperator] },
  { matcher: "/operator/owners", methods: ["POST"], middlewares: [validBody(ownerLogin)] },
]
