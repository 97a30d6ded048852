import type { MedusaContainer } from "@medusajs/framework/types"
import { requestVerificationWorkflow } from "@medusajs/medusa/core-flows"
import { findIdentity, verificationOf } from "../../queries/identity"

/** Mails a new link to a customer who hasn't confirmed. For any other address it does nothing. */
export async function requestConfirmation(
  container: MedusaContainer,
  email: string,
): Promise<void> {
  const identity = await findIdentity(container, { entity_id: email })
  if (!identity?.marks.customer_id) return
  const input = { ...verificationOf(identity), code_provider: "token" }
  await requestVerificationWorkflow(container).run({ input })
}
