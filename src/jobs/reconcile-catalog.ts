import type { MedusaContainer } from "@medusajs/framework/types"
import { CATALOG } from "../modules/catalog"

/** Catches what emitted no event, and events lost in a crash. */
export default async function reconcileCatalog(container: MedusaContainer): Promise<void> {
  await container.resolve(CATALOG).reconcile()
}

export const config = { name: "reconcile-catalog", schedule: "17 * * * *" }
