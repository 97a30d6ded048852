import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys, Modules } from "@medusajs/framework/utils"
import { createShippingOptionsWorkflow } from "@medusajs/medusa/core-flows"
import { CURRENCY_CODE } from "#contract/money"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { DELIVERY_TYPE_CODE, findDeliveryOption } from "../../queries/delivery"

const PROVIDER_ID = "manual_manual"
const NAME = "Delivery"

/** What the dashboard needs to send an order out, and Medusa's own carts to charge for it. */
export async function ensureDelivery(
  container: MedusaContainer,
  locationId: string,
): Promise<void> {
  if (await findDeliveryOption(container)) return

  const { delivery_charge } = await container.resolve(SHOP_SETTINGS).read()
  const option = {
    name: NAME,
    provider_id: PROVIDER_ID,
    service_zone_id: await ensureZone(container, locationId),
    shipping_profile_id: await ensureProfile(container),
    type: { label: NAME, code: DELIVERY_TYPE_CODE },
    prices: [{ currency_code: CURRENCY_CODE, amount: delivery_charge }],
  }
  await createShippingOptionsWorkflow(container).run({
    input: [{ ...option, price_type: "flat" }],
  })
}

async function ensureZone(container: MedusaContainer, locationId: string): Promise<string> {
  const fulfillment = container.resolve(Modules.FULFILLMENT)
  const set =
    (await fulfillment.listFulfillmentSets({ name: NAME }))[0] ??
    (await fulfillment.createFulfillmentSets({ name: NAME, type: "shipping" }))

  const location = { [Modules.STOCK_LOCATION]: { stock_location_id: locationId } }
  await container.resolve(ContainerRegistrationKeys.LINK).create([
    { ...location, [Modules.FULFILLMENT]: { fulfillment_provider_id: PROVIDER_ID } },
    { ...location, [Modules.FULFILLMENT]: { fulfillment_set_id: set.id } },
  ])

  const zone =
    (await fulfillment.listServiceZones({ fulfillment_set: { id: set.id } }))[0] ??
    (await fulfillment.createServiceZones({
      name: "Pakistan",
      fulfillment_set_id: set.id,
      geo_zones: [{ type: "country", country_code: "pk" }],
    }))
  return zone.id
}

async function ensureProfile(container: MedusaContainer): Promise<string> {
  const fulfillment = container.resolve(Modules.FULFILLMENT)
  const profile =
    (await fulfillment.listShippingProfiles({ type: "default" }))[0] ??
    (await fulfillment.createShippingProfiles({ name: "Default", type: "default" }))
  return profile.id
}
