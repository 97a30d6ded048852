import type { MiddlewareRoute } from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import { invalid, unauthorized } from "../../../refusals"
import { callerOf } from "../../guards/credentials"
import { guard } from "../../guards/guard"
import { on } from "../../on"

// Medusa lets any login accept an invitation, under any address. Resetting, removing and promoting
// all rely on a member's address being that of their login.
const requireInvitedAddress = guard(async (req) => {
  const { email } = await callerOf(req)
  const { token } = req.query
  const invite = await req.scope
    .resolve(Modules.USER)
    .validateInviteToken(typeof token === "string" ? token : "")
    .catch(() => undefined)
  if (invite?.email.toLowerCase() !== email) {
    unauthorized("This invitation has expired, or was sent to another e-mail address.")
  }
  req.body = { ...req.body, email }
})

// Medusa's roles need a module that is not installed.
const refuseRoles = guard(({ body }) => {
  if (Array.isArray(body?.roles) && body.roles.length > 0) {
    invalid(
      "roles: Whoever is invited joins as an assistant. An owner can change that at /staff/team.",
    )
  }
})

export const inviteMiddlewares: MiddlewareRoute[] = [
  { matcher: "/admin/invites/accept", middlewares: [requireInvitedAddress] },
  on("POST", "/admin/invites", refuseRoles),
]
