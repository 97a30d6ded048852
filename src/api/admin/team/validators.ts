import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { newMemberSchema, role } from "#contract/schemas/accounts"
import { on, validBody } from "../../validation"

export const teamMiddlewares: MiddlewareRoute[] = [
  on("POST", "/admin/team", validBody(newMemberSchema)),
  on("POST", "/admin/team/:id", validBody(z.strictObject({ role }))),
]
