import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { MedusaError } from "@medusajs/framework/utils"
import type { SignUp } from "#contract/account"
import { requestConfirmationWorkflow } from "../../../../workflows/request-confirmation"
import { signUpWorkflow } from "../../../../workflows/sign-up"
import { signIn } from "../passwords"

/** Sent again with the same password, as after an answer that got lost, it has the same result. */
export async function POST(req: MedusaRequest<SignUp>, res: MedusaResponse): Promise<void> {
  const input = req.validatedBody
  await signUpWorkflow(req.scope).run({ input })
  const result = await signIn(req, res, input)
  if (!result) {
    const message = "This e-mail address has an account already. Sign in, or reset its password."
    throw new MedusaError(MedusaError.Types.NOT_ALLOWED, message, "address_taken")
  }
  if ("next" in result) await requestConfirmationWorkflow(req.scope).run({ input })
  res.json(result)
}
