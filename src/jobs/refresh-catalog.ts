import type { MedusaContainer } from "@medusajs/framework/types"
import { CATALOG } from "../modules/catalog"
import { catalogSource } from "../queries/catalog-source"

export default async function refreshCatalog(container: MedusaContainer): Promise<void> {
  await container.resolve(CATALOG).catchUp(catalogSource(container))
}

// This wait, the write and the storefront's poll together stay within the promised 2 seconds.
export const config = {
  name: "refresh-catalog",
  schedule: { interval: 250, concurrency: "forbid" },
}
