import * as z from "zod"
import { STAFF_ROLES, type Login, type PasswordChange, type SignUp } from "../account"
import { MAX_PASSWORD_LENGTH } from "../limits"
import { emailAddress, fullName, newPassword, oneOf, text } from "./fields"

const typedPassword = z.string(/* i18n */ "Enter the password.").max(MAX_PASSWORD_LENGTH)

export const loginSchema = z.object({
  email: emailAddress,
  password: typedPassword,
}) satisfies z.ZodType<Login>

export const signUpSchema = z.object({
  email: emailAddress,
  password: newPassword,
  username: fullName.min(1, /* i18n */ "Enter a username."),
}) satisfies z.ZodType<SignUp>

export const codeSchema = z.object({
  code: text(100).overwrite((typed) => typed.replaceAll(" ", "")),
})

export const passwordChangeSchema = z.object({
  current_password: typedPassword.optional(),
  password: newPassword,
}) satisfies z.ZodType<PasswordChange>

export const accountDeletionSchema = z.object({ password: typedPassword.optional() })

export const role = oneOf(STAFF_ROLES)

export const newMemberSchema = z.strictObject({
  email: emailAddress,
  role,
  full_name: fullName.optional(),
})
