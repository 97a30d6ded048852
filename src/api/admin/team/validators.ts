import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { newMemberSchema, role } from "#contract/schemas/accounts"
import { emailAddress, paging } from "#contract/schemas/fields"
import { on, validBody, validQuery } from "../../validation"

export const teamMiddlewares: MiddlewareRoute[] = [
  on("POST", "/admin/team", validBody(newMemberSchema)),
  on("POST", "/admin/team/:id", validBody(z.strictObject({ role }))),
  on("GET", "/admin/assistant-acts", validQuery(paging)),
  on("POST", "/admin/customer-resets", validBody(z.strictObject({ email: emailAddress }))),
]
