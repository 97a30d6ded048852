import { Modules } from "@medusajs/framework/utils"
import { createStep } from "@medusajs/framework/workflows-sdk"
import { graph } from "../../queries/graph"

/** Medusa's own removals keep an identity that has any marks of ours, password and all. */
export const deleteLoginsStep = createStep(
  "delete-logins",
  async (app_metadata: { user_id: string } | { customer_id: string }, { container }) => {
    const identities = await graph<{ id: string }>(container, {
      entity: "auth_identity",
      fields: ["id"],
      filters: { app_metadata },
    })
    await container.resolve(Modules.AUTH).deleteAuthIdentities(identities.map(({ id }) => id))
  },
)
