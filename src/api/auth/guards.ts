import type { MiddlewareRoute } from "@medusajs/framework/http"
import { MedusaError } from "@medusajs/framework/utils"
import { z } from "@medusajs/framework/zod"
import { PASSWORD_PROVIDER } from "../../modules/account/identity"
import { readIdentity } from "../../queries/identity"
import { bearerOf } from "../guards/credentials"
import { guard, type GuardedRequest } from "../guards/guard"
import { limitGuess, limitMail, limitSignUp } from "../guards/limits"
import { endSession, sessionOf } from "../session"
import { emailAddress, newPassword, parse, validQuery } from "../validation"

// Medusa's own Auth routes take addresses as typed, any password, and any number of tries. These
// guards have no `methods`, which is what puts them before Medusa's.

const { FORBIDDEN, UNAUTHORIZED } = MedusaError.Types

/** Checks some of the body's fields, and puts their clean form back for Medusa. */
function clean<Shape extends z.ZodRawShape>(
  req: GuardedRequest,
  shape: Shape,
): z.output<z.ZodObject<Shape>> {
  const fields = parse(z.object(shape), req.body ?? {})
  req.body = { ...req.body, ...fields }
  return fields
}

async function callerEmail(req: GuardedRequest): Promise<string> {
  const id = (sessionOf(req).auth_context ?? bearerOf(req))?.auth_identity_id
  if (!id) throw new MedusaError(UNAUTHORIZED, "Unauthorized")
  return (await readIdentity(req.scope, id)).email
}

const passwordRoutes = guard(async (req, res) => {
  if (req.params.auth_provider !== PASSWORD_PROVIDER) return
  switch (req.path.toLowerCase().replaceAll("/", "")) {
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
  await limitMail(req, res, "confirm", await callerEmail(req))
})

const mfaCode = guard(async (req, res) => limitGuess(req, res, await callerEmail(req)))

// A factor set up under another's address would lock them out of it for good.
const mfaForStaffOnly = guard((req) => {
  const caller = sessionOf(req).auth_context ?? bearerOf(req)
  if (req.method === "POST" && caller && !(caller.actor_type === "user" && caller.actor_id)) {
    throw new MedusaError(FORBIDDEN, "Two-step sign-in is for staff.")
  }
})

const freshSession = guard(async (req) => {
  if (req.method === "POST" && bearerOf(req)) await endSession(req)
})

// Medusa makes an administrator here of any identity whose provider vouches for an address.
const noStaffByProvider = guard(() => {
  throw new MedusaError(FORBIDDEN, "Only an owner can add staff.")
})

const googleQuery = z.object({ return_to: z.string().max(1000).catch("/") })

export const authMiddlewares: MiddlewareRoute[] = [
  { matcher: "/auth/google", methods: ["GET"], middlewares: [validQuery(googleQuery)] },
  { matcher: "/auth/:actor_type/:auth_provider", middlewares: [passwordRoutes] },
  { matcher: "/auth/verification/request", middlewares: [verificationRequest] },
  { matcher: "/auth/mfa/challenges", middlewares: [mfaCode] },
  { matcher: "/auth/mfa/factors", middlewares: [mfaForStaffOnly] },
  { matcher: "/auth/session", middlewares: [freshSession] },
  { matcher: "/auth/:auth_provider/user", middlewares: [noStaffByProvider] },
]
