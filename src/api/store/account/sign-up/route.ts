import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { SignUp } from "#contract/account"
import { notAllowed } from "../../../../errors"
import { requestConfirmation } from "../../../../workflows/accounts/identity"
import { signUpWorkflow } from "../../../../workflows/accounts/sign-up"
import { askedLocale } from "../../../language"
import { signIn } from "../passwords"

/** Sent again with the same password, as after an answer that got lost, it has the same result. */
export async function POST(req: MedusaRequest<SignUp>, res: MedusaResponse): Promise<void> {
  const input = req.validatedBody
  await signUpWorkflow(req.scope).run({ input })
  const result = await signIn(req, res, input)
  if (!result) {
    notAllowed(
      /* i18n */ "This e-mail address has an account already. Sign in, or reset its password.",
      "address_taken",
    )
  }
  if ("next" in result) await requestConfirmation(req.scope, input.email, askedLocale(req))
  res.json(result)
}
