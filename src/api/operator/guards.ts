import { hash, timingSafeEqual } from "node:crypto"
import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { keyFor } from "../../environment"
import { unauthorized } from "../../refusals"
import { emailAddress, newPassword } from "../fields"
import { guard } from "../guards/guard"
import { on } from "../on"
import { validBody } from "../validation"

// The storefront passes none of these routes on, but other users of the machine can reach them.
const requireOperator = guard((req) => {
  const digest = (header: string): Buffer => hash("sha256", header, "buffer")
  const expected = digest(`Bearer ${keyFor("operator")}`)
  if (!timingSafeEqual(digest(req.headers.authorization ?? ""), expected)) {
    unauthorized("The running shop has another GADGETHUB_SECRET.")
  }
})

const ownerLogin = z.object({ email: emailAddress, password: newPassword })

export const operatorMiddlewares: MiddlewareRoute[] = [
  { matcher: "/operator", middlewares: [requireOperator] },
  on("POST", "/operator/owners", validBody(ownerLogin)),
]
