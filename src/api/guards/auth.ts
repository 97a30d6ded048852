import type { MiddlewareRoute } from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import { z } from "@medusajs/framework/zod"
import { emailAddress, newPassword } from "#contract/schemas/fields"
import { PASSWORD_PROVIDER } from "../../domain/accounts/identity"
import { forbidden, unauthorized } from "../../errors"
import { callerOf, endSession, rememberDevice } from "../session"
import { on, parse, validQuery } from "../validation"
import { guard, type GuardedRequest } from "./guard"
import { limitGuess, limitMail, limitSessions, limitSignUp } from "./limits"

// Medusa's own Auth routes take addresses as typed, any password, and any number of tries. These
// guards have no `methods`, which is what puts them before Medusa's.

/** Checks some of the body's fields, and puts their clean form back for Medusa. */
function clean<Shape extends z.ZodRawShape>(
  req: GuardedRequest,
  shape: Shape,
): z.output<z.ZodObject<Shape>> {
  const fields = parse(z.object(shape), req.body ?? {})
  req.body = { ...req.body, ...fields }
  return fields
}

/** One answer for all other addresses, so that it doesn't tell who is on the staff. */
async function requireInvitation(req: GuardedRequest, email: string): Promise<void> {
  const invites = await req.scope.resolve(Modules.USER).listInvites()
  const open = invites.filter(({ accepted, expires_at }) => !accepted && expires_at > new Date())
  if (!open.some((invite) => invite.email.toLowerCase() === email)) {
    unauthorized("This invitation has expired, or was sent to another e-mail address.")
  }
}

const passwordRoutes = guard(async (req, res) => {
  const action = req.path.toLowerCase().replaceAll("/", "")
  // Paths such as `/auth/mfa/factors` have the same shape.
  if (req.params.auth_provider !== PASSWORD_PROVIDER) return
  switch (action) {
    case "register": {
      const { email } = clean(req, { email: emailAddress, password: newPassword })
      await limitSignUp(req, res)
      if (req.params.actor_type === "user" && !res.headersSent) await requireInvitation(req, email)
      return
    }
    case "reset-password":
      return limitMail(req, res, "reset", clean(req, { identifier: emailAddress }).identifier)
    case "update":
      // Before Medusa spends the link's token.
      return void clean(req, { password: newPassword })
    default:
      return limitGuess(req, res, clean(req, { email: emailAddress }).email)
  }
})

const verificationRequest = guard(async (req, res) => {
  clean(req, { entity_id: emailAddress })
  await limitMail(req, res, "confirm", (await callerOf(req)).email)
})

const mfaCode = guard(async (req, res) => limitGuess(req, res, (await callerOf(req)).email))

// A factor set up under another's address would lock them out of it for good.
const mfaForStaffOnly = guard(async (req) => {
  if (req.method === "POST" && !(await callerOf(req)).appMetadata.user_id) {
    forbidden("Two-step sign-in is for staff.")
  }
})

const freshSession = guard(async (req, res) => {
  if (req.method !== "POST" || !req.headers.authorization) return
  await endSession(req)
  const caller = await callerOf(req)
  rememberDevice(res, caller)
  await limitSessions(req, res, caller.email)
})

const googleQuery = z.object({ return_to: z.string().max(1000).catch("/") })

export const authMiddlewares: MiddlewareRoute[] = [
  on("GET", "/auth/google", validQuery(googleQuery)),
  { matcher: "/auth/:actor_type/:auth_provider", middlewares: [passwordRoutes] },
  { matcher: "/auth/verification/request", middlewares: [verificationRequest] },
  { matcher: "/auth/mfa/challenges", middlewares: [mfaCode] },
  { matcher: "/auth/mfa/factors", middlewares: [mfaForStaffOnly] },
  { matcher: "/auth/session", middlewares: [freshSession] },
]
