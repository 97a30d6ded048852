import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { MedusaError, Modules } from "@medusajs/framework/utils"
import { invalid, unauthorized } from "../../../../errors"
import { readAccount } from "../../../../queries/accounts/account"
import { sessionOf, startSession } from "../../../session"

const START_AGAIN = /* i18n */ "This sign-in has run out. Start again with your password."

export async function POST(
  req: MedusaRequest<{ code: string }>,
  res: MedusaResponse,
): Promise<void> {
  const awaited = sessionOf(req).awaiting_mfa
  if (!awaited) unauthorized(START_AGAIN)
  const { identity, challengeId } = awaited
  const { code } = req.validatedBody
  const method = /^\d{6}$/.test(code) ? "totp" : "recovery_code"
  await req.scope
    .resolve(Modules.AUTH)
    .verifyAuthMfaChallenge({ id: challengeId, auth_identity_id: identity.id, method, code })
    .catch(reword)
  await startSession(req, res, identity, true)
  res.json({ account: await readAccount(req.scope, identity.id) })
}

function reword(error: unknown): never {
  if (!MedusaError.isMedusaError(error)) throw error
  return /challenge (with|has)/.test(error.message)
    ? unauthorized(START_AGAIN)
    : invalid(/* i18n */ "That code is not right.")
}
