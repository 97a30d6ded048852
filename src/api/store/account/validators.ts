import { authenticate, type MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { type Login, type PasswordChange, type ProfileUpdate, type SignUp } from "#contract/account"
import { DEFAULT_PAGE_SIZE, MAX_PASSWORD_LENGTH } from "#contract/limits"
import { AVATAR_PICTURE } from "#contract/pictures"
import { readIdentity } from "../../../queries/identity"
import { guard, type Guard, type GuardedRequest } from "../../guards/guard"
import { limitGuess, limitMail, limitSignUp } from "../../guards/limits"
import { sessionOf } from "../../session"
import { oneFile } from "../../upload"
import {
  emailAddress,
  fullName,
  newPassword,
  pageLimit,
  pageOffset,
  text,
  validBody,
  validQuery,
} from "../../validation"
import { customerDetails } from "../chat-checkout/validators"

const typedPassword = z.string("Enter the password.").max(MAX_PASSWORD_LENGTH)

const login = z.object({ email: emailAddress, password: typedPassword }) satisfies z.ZodType<Login>

const signUp = z.object({
  email: emailAddress,
  password: newPassword,
  username: fullName.min(1, "Enter a username."),
}) satisfies z.ZodType<SignUp>

const code = z.object({ code: text(100).overwrite((typed) => typed.replaceAll(" ", "")) })

const profileUpdate = z
  .strictObject({
    full_name: fullName,
    delivery: customerDetails.pick({ phone: true, city: true, address: true }),
  })
  .partial() satisfies z.ZodType<ProfileUpdate>

const passwordChange = z.object({
  current_password: typedPassword.optional(),
  password: newPassword,
}) satisfies z.ZodType<PasswordChange>

const deletion = z.object({ password: typedPassword.optional() })

const page = z.object({
  limit: pageLimit.default(DEFAULT_PAGE_SIZE),
  offset: pageOffset.default(0),
})

const anyone = authenticate(["customer", "user"], ["session", "bearer"], {
  allowUnauthenticated: true,
})
const signedIn = authenticate(["customer", "user"], ["session", "bearer"])

const typedEmail = (req: GuardedRequest): string => String(req.validatedBody?.email)
const guessing = guard((req, res) => limitGuess(req, res, typedEmail(req)))
const mailing = (kind: "confirm" | "sign-up"): Guard =>
  guard((req, res) => limitMail(req, res, kind, typedEmail(req)))
const guessingCode = guard((req, res) =>
  limitGuess(req, res, sessionOf(req).awaiting_code?.identity.email ?? ""),
)
const guessingOwn = guard(async (req, res) =>
  limitGuess(req, res, (await readIdentity(req.scope, req.auth_context.auth_identity_id)).email),
)

function on(
  method: "GET" | "POST" | "DELETE",
  path: string,
  ...middlewares: NonNullable<MiddlewareRoute["middlewares"]>
): MiddlewareRoute {
  return { matcher: `/store/account${path}`, methods: [method], middlewares }
}

export const accountMiddlewares: MiddlewareRoute[] = [
  on("GET", "", anyone),
  on("POST", "", signedIn, validBody(profileUpdate)),
  on("DELETE", "", signedIn, validBody(deletion), guessingOwn),
  on("POST", "/sign-in", validBody(login), guessing),
  on("POST", "/sign-up", validBody(signUp), guard(limitSignUp), guessing, mailing("sign-up")),
  on("POST", "/resend", validBody(login.pick({ email: true })), mailing("confirm")),
  on("POST", "/code", validBody(code), guessingCode),
  on("POST", "/password", signedIn, validBody(passwordChange), guessingOwn),
  on("POST", "/avatar", signedIn, oneFile(AVATAR_PICTURE)),
  on("DELETE", "/avatar", signedIn),
  on("GET", "/orders", signedIn, validQuery(page)),
]
