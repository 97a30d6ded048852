import { authenticate, type MiddlewareRoute } from "@medusajs/framework/http"
import { AVATAR_PICTURE } from "#contract/pictures"
import {
  accountDeletionSchema,
  codeSchema,
  loginSchema,
  passwordChangeSchema,
  signUpSchema,
} from "#contract/schemas/accounts"
import { profileUpdateSchema } from "#contract/schemas/customer"
import { paging } from "#contract/schemas/fields"
import { readIdentity } from "../../../queries/accounts/account"
import { guard, type Guard, type GuardedRequest } from "../../guards/guard"
import { limitGuess, limitMail, limitSignUp, limitWrites } from "../../guards/limits"
import { sessionOf } from "../../session"
import { oneFile } from "../../uploads"
import { on, validBody, validQuery } from "../../validation"

const anyone = authenticate(["customer", "user"], ["session", "bearer"], {
  allowUnauthenticated: true,
})
const signedIn = authenticate(["customer", "user"], ["session", "bearer"])

const typedEmail = (req: GuardedRequest): string => String(req.validatedBody?.email)
const guessing = guard((req, res) => limitGuess(req, res, typedEmail(req)))
const mailing = (kind: "confirm" | "sign-up"): Guard =>
  guard((req, res) => limitMail(req, res, kind, typedEmail(req)))
const guessingCode = guard((req, res) =>
  limitGuess(req, res, sessionOf(req).awaiting_mfa?.identity.email ?? ""),
)
const guessingOwn = guard(async (req, res) =>
  limitGuess(req, res, (await readIdentity(req.scope, req.auth_context.auth_identity_id)).email),
)

const PATH = "/store/account"

export const accountMiddlewares: MiddlewareRoute[] = [
  on("GET", PATH, anyone),
  on("POST", PATH, signedIn, validBody(profileUpdateSchema), guard(limitWrites)),
  on("DELETE", PATH, signedIn, validBody(accountDeletionSchema), guessingOwn),
  on("POST", `${PATH}/sign-in`, validBody(loginSchema), guessing),
  on(
    "POST",
    `${PATH}/sign-up`,
    validBody(signUpSchema),
    guard(limitSignUp),
    guessing,
    mailing("sign-up"),
  ),
  on("POST", `${PATH}/resend`, validBody(loginSchema.pick({ email: true })), mailing("confirm")),
  on("POST", `${PATH}/code`, validBody(codeSchema), guessingCode),
  on("POST", `${PATH}/password`, signedIn, validBody(passwordChangeSchema), guessingOwn),
  on("POST", `${PATH}/avatar`, signedIn, guard(limitWrites), oneFile(AVATAR_PICTURE)),
  on("DELETE", `${PATH}/avatar`, signedIn),
  on("GET", `${PATH}/orders`, signedIn, validQuery(paging.strip())),
]
