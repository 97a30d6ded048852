import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { STAFF_ROLES } from "#contract/account"
import { emailAddress, fullName, validBody } from "../../validation"

const role = z.enum(STAFF_ROLES, `Must be one of ${STAFF_ROLES.join(", ")}.`)

const newMember = z.strictObject({ email: emailAddress, role, full_name: fullName.optional() })

export type NewMemberBody = z.output<typeof newMember>

export const teamMiddlewares: MiddlewareRoute[] = [
  { matcher: "/admin/team", methods: ["POST"], middlewares: [validBody(newMember)] },
  {
    matcher: "/admin/team/:id",
    methods: ["POST"],
    middlewares: [validBody(z.strictObject({ role }))],
  },
]
