import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { PASSWORD_PROVIDER } from "../../modules/account/identity"
import { forbidden, notFound } from "../../refusals"
import { emailAddress, newPassword } from "../fields"
import { callerOf } from "../guards/credentials"
import { guard, type GuardedRequest } from "../guards/guard"
import { limitGuess, limitMail, limitSignUp } from "../guards/limits"
import { rememberDevice } from "../known-device"
import { on } from "../on"
import { endSession } from "../session"
import { parse, validQuery } from "../validation"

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

const passwordRoutes = guard(async (req, res) => {
  const action = req.path.toLowerCase().replaceAll("/", "")
  if (req.params.auth_provider !== PASSWORD_PROVIDER) {
    if (action === "reset-password") notFound("Only a password can be reset.")
    return
  }
  switch (action) {
    case "register":
      clean(req, { email: emailAddress, password: newPassword })
      return limitSignUp(req, res)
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
  if (req.method === "POST" && !(await callerOf(req)).marks.user_id) {
    forbidden("Two-step sign-in is for staff.")
  }
})

const freshSession = guard(async (req, res) => {
  if (req.method !== "POST" || !req.headers.authorization) return
  await endSession(req)
  rememberDevice(res, await callerOf(req))
})

// Medusa makes an administrator here of any identity whose provider vouches for an address.
const noStaffByProvider = guard(() => {
  forbidden("Only an owner can add staff.")
})

const googleQuery = z.object({ return_to: z.string().max(1000).catch("/") })

export const authMiddlewares: MiddlewareRoute[] = [
  on("GET", "/auth/google", validQuery(googleQuery)),
  { matcher: "/auth/:actor_type/:auth_provider", middlewares: [passwordRoutes] },
  { matcher: "/auth/verification/request", middlewares: [verificationRequest] },
  { matcher: "/auth/mfa/challenges", middlewares: [mfaCode] },
  { matcher: "/auth/mfa/factors", middlewares: [mfaForStaffOnly] },
  { matcher: "/auth/session", middlewares: [freshSession] },
  { matcher: "/auth/:auth_provider/user", middlewares: [noStaffByProvider] },
]
