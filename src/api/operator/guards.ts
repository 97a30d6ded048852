import { hash, timingSafeEqual } from "node:crypto"
import type { MiddlewareRoute } from "@medusajs/framework/http"
import { MedusaError } from "@medusajs/framework/utils"
import { z } from "@medusajs/framework/zod"
import { keyFor } from "../../environment"
import { guard } from "../guards/guard"
import { emailAddress, newPassword, validBody } from "../validation"

// The storefront passes none of these routes on, but other users of the machine can reach them.
const requireOperator = guard((req) => {
  const digest = (header: string): Buffer => hash("sha256", header, "buffer")
  const expected = digest(`Bearer ${keyFor("operator")}`)
  if (!timingSafeEqual(digest(req.headers.authorization ?? ""), expected)) {
    const message = "The running shop has another GADGETHUB_SECRET."
    throw new MedusaError(MedusaError.Types.UNAUTHORIZED, message)
  }
})

const ownerLogin = z.object({ email: emailAddress, password: newPassword })

export const operatorMiddlewares: MiddlewareRoute[] = [
  { matcher: "/operator", middlewares: [requireOperator] },
  { matcher: "/operator/owners", methods: ["POST"], middlewares: [validBody(ownerLogin)] },
]
