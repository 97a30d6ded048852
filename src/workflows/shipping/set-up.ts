import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys, Modules } from "@medusajs/framework/utils"
import {
  createShippingOptionsWorkflow,
  updateShippingOptionsWorkflow,
} from "@medusajs/medusa/core-flows"
import { CURRENCY_CODE } from "#contract/money"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { graph } from "../../queries/graph"
import {
  DELIVERY_PROVIDER_ID,
  DELIVERY_TYPE_CODE,
  findDeliveryOption,
  findShippingProfile,
  suitsEveryCart,
  type DeliveryOption,
} from "../../queries/shipping/delivery"
import { COUNTRY_CODE } from "../../queries/shop/market"

const NAME = "Delivery"

/** Without it the dashboard shows the option as off, and its form would turn it off. */
const IN_STORE = { attribute: "enabled_in_store", operator: "eq", value: "true" } as const

/** What the dashboard needs to send an order out, and Medusa's own carts to charge for it. */
export async function ensureDelivery(
  container: MedusaContainer,
  locationId: string,
): Promise<void> {
  const option = await findDeliveryOption(container)
  const zone = option?.service_zone ?? (await ensureZone(container))
  await coverCountry(container, zone.id)
  await linkLocation(container, locationId, zone.fulfillment_set_id)

  const { delivery_charge: amount } = await container.resolve(SHOP_SETTINGS).read()
  const prices = [{ currency_code: CURRENCY_CODE, amount }]
  const settings = {
    price_type: "flat" as const,
    provider_id: DELIVERY_PROVIDER_ID,
    shipping_profile_id: await ensureProfile(container),
    rules: [IN_STORE],
  }
  if (!option) {
    const type = { label: NAME, code: DELIVERY_TYPE_CODE }
    await createShippingOptionsWorkflow(container).run({
      input: [{ ...settings, name: NAME, service_zone_id: zone.id, type, prices }],
    })
    return
  }
  const isPriced = await hasPrice(container, option)
  const isSound =
    option.price_type === settings.price_type &&
    option.provider_id === settings.provider_id &&
    option.shipping_profile_id === settings.shipping_profile_id &&
    option.rules.some(({ attribute }) => attribute === IN_STORE.attribute) &&
    option.rules.every(suitsEveryCart)
  if (isPriced && isSound) return
  await updateShippingOptionsWorkflow(container).run({
    input: [{ id: option.id, ...settings, ...(!isPriced && { prices }) }],
  })
}

async function hasPrice(container: MedusaContainer, { id }: DeliveryOption): Promise<boolean> {
  const [option] = await graph<{ prices?: { currency_code: string; rules_count: number }[] }>(
    container,
    { entity: "shipping_option", fields: ["prices.*"], filters: { id } },
  )
  return (option?.prices ?? []).some(
    ({ currency_code, rules_count }) => currency_code === CURRENCY_CODE && !rules_count,
  )
}

async function ensureZone(container: MedusaContainer): Promise<DeliveryOption["service_zone"]> {
  const fulfillment = container.resolve(Modules.FULFILLMENT)
  // Medusa lets no two zones have one name.
  const [named] = await fulfillment.listServiceZones({ name: "Pakistan" })
  if (named) return named
  const set =
    (await fulfillment.listFulfillmentSets({ name: NAME }))[0] ??
    (await fulfillment.createFulfillmentSets({ name: NAME, type: "shipping" }))
  return (
    (await fulfillment.listServiceZones({ fulfillment_set: { id: set.id } }))[0] ??
    (await fulfillment.createServiceZones({ name: "Pakistan", fulfillment_set_id: set.id }))
  )
}

async function coverCountry(container: MedusaContainer, service_zone_id: string): Promise<void> {
  const fulfillment = container.resolve(Modules.FULFILLMENT)
  const zone = await fulfillment.retrieveServiceZone(service_zone_id, { relations: ["geo_zones"] })
  if (zone.geo_zones.some((geo) => geo.type === "country" && geo.country_code === COUNTRY_CODE))
    return
  await fulfillment.createGeoZones({ type: "country", country_code: COUNTRY_CODE, service_zone_id })
}

async function linkLocation(
  container: MedusaContainer,
  stock_location_id: string,
  fulfillment_set_id: string,
): Promise<void> {
  const links = container.resolve(ContainerRegistrationKeys.LINK)
  const between = (id: string, other: Record<string, string>): Record<string, typeof other> => ({
    [Modules.STOCK_LOCATION]: { stock_location_id: id },
    [Modules.FULFILLMENT]: other,
  })
  const [held] = await graph<{ stock_location_id: string }>(container, {
    entity: "location_fulfillment_set",
    fields: ["stock_location_id"],
    filters: { fulfillment_set_id },
  })
  if (held && held.stock_location_id !== stock_location_id) {
    await links.dismiss(between(held.stock_location_id, { fulfillment_set_id }))
  }
  await links.create([
    between(stock_location_id, { fulfillment_provider_id: DELIVERY_PROVIDER_ID }),
    between(stock_location_id, { fulfillment_set_id }),
  ])
}

async function ensureProfile(container: MedusaContainer): Promise<string> {
  const fulfillment = container.resolve(Modules.FULFILLMENT)
  return (
    (await findShippingProfile(container)) ??
    (await fulfillment.createShippingProfiles({ name: "Default", type: "default" })).id
  )
}
