import type { MiddlewareRoute } from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import { unauthorized } from "../../../refusals"
import { callerOf } from "../../guards/credentials"
import { guard } from "../../guards/guard"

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

export const inviteMiddlewares: MiddlewareRoute[] = [
  { matcher: "/admin/invites/accept", middlewares: [requireInvitedAddress] },
]
