import type { MedusaContainer } from "@medusajs/framework/types"
import { CATALOG } from "../../modules/catalog"
import { ensureChannel } from "./ensure-channel"
import { ensureDelivery } from "./ensure-delivery"
import { ensureLocation } from "./ensure-location"
import { ensurePublishableKey } from "./ensure-publishable-key"
import { ensureRegion } from "./ensure-region"
import { ensureTaxonomy } from "./ensure-taxonomy"

/**
 * Runs at every start. Each step writes only what is missing or broken, so none needs undoing, and a
 * run that was cut off is finished by the next. Gives the storefront's publishable key.
 */
export async function setUpShop(container: MedusaContainer): Promise<string> {
  await ensureRegion(container)
  await ensureChannel(container)
  await ensureDelivery(container, await ensureLocation(container))
  await ensureTaxonomy(container)
  await container.resolve(CATALOG).reconcile()
  return ensurePublishableKey(container)
}
