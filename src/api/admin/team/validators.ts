import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { STAFF_ROLES } from "#contract/account"
import { emailAddress, fullName, oneOf } from "../../fields"
import { on } from "../../on"
import { validBody } from "../../validation"

const role = oneOf(STAFF_ROLES)

const newMember = z.strictObject({ email: emailAddress, role, full_name: fullName.optional() })

export type NewMemberBody = z.output<typeof newMember>

export const teamMiddlewares: MiddlewareRoute[] = [
  on("POST", "/admin/team", validBody(newMember)),
  on("POST", "/admin/team/:id", validBody(z.strictObject({ role }))),
]
