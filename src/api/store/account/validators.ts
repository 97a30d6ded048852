import { authenticate, type MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import type { Login, PasswordChange, ProfileUpdate, SignUp } from "#contract/account"
import { MAX_PASSWORD_LENGTH } from "#contract/limits"
import { AVATAR_PICTURE } from "#contract/pictures"
import { readIdentity } from "../../../queries/identity"
import { emailAddress, fullName, newPassword, paging, text } from "../../fields"
import { guard, type Guard, type GuardedRequest } from "../../guards/guard"
import { limitGuess, limitMail, limitSignUp, limitWrites } from "../../guards/limits"
import { on } from "../../on"
import { customerDetails } from "../../order-fields"
import { sessionOf } from "../../session"
import { oneFile } from "../../upload"
import { validBody, validQuery } from "../../validation"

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

const PATH = "/store/account"

export const accountMiddlewares: MiddlewareRoute[] = [
  on("GET", PATH, anyone),
  on("POST", PATH, signedIn, validBody(profileUpdate), guard(limitWrites)),
  on("DELETE", PATH, signedIn, validBody(deletion), guessingOwn),
  on("POST", `${PATH}/sign-in`, validBody(login), guessing),
  on(
    "POST",
    `${PATH}/sign-up`,
    validBody(signUp),
    guard(limitSignUp),
    guessing,
    mailing("sign-up"),
  ),
  on("POST", `${PATH}/resend`, validBody(login.pick({ email: true })), mailing("confirm")),
  on("POST", `${PATH}/code`, validBody(code), guessingCode),
  on("POST", `${PATH}/password`, signedIn, validBody(passwordChange), guessingOwn),
  on("POST", `${PATH}/avatar`, signedIn, guard(limitWrites), oneFile(AVATAR_PICTURE)),
  on("DELETE", `${PATH}/avatar`, signedIn),
  on("GET", `${PATH}/orders`, signedIn, validQuery(paging.strip())),
]
