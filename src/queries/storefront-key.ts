import type { ApiKeyDTO, MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"

/** The shop's own pages use the oldest publishable key that is not revoked. */
export async function findStorefrontKey(
  container: MedusaContainer,
): Promise<ApiKeyDTO | undefined> {
  const keys = await container
    .resolve(Modules.API_KEY)
    .listApiKeys({ type: "publishable" }, { order: { created_at: "ASC" } })
  return keys.find(({ revoked_at }) => !revoked_at)
}
