import type { LinkDefinition, MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { databaseOf } from "../../database"

export const DELIVERY_TYPE_CODE = "shop-delivery"
export const DELIVERY_PROVIDER_ID = "manual_manual"

export interface DeliveryRule {
  attribute: string
  operator: string
  value: unknown
}

export interface DeliveryOption {
  id: string
  price_type: string
  provider_id: string
  shipping_profile_id: string
  service_zone: { id: string; fulfillment_set_id: string }
  type: { id: string }
  rules: (DeliveryRule & { id: string })[]
}

/** The shipping option that stands for the shop's delivery charge: the oldest of its type. */
export async function findDeliveryOption(
  container: MedusaContainer,
): Promise<DeliveryOption | undefined> {
  const options = await container
    .resolve(Modules.FULFILLMENT)
    .listShippingOptions(
      {},
      { relations: ["type", "service_zone", "rules"], order: { created_at: "ASC" } },
    )
  return options.find(({ type }) => (type as typeof type | null)?.code === DELIVERY_TYPE_CODE)
}

const OWN_OR_DELIVERY = `
  select option.id, provider_id from shipping_option option
  left join shipping_option_type type on type.id = shipping_option_type_id and type.deleted_at is null
  where option.deleted_at is null and (option.id = :id or code = :code)
  order by option.id = :id desc, option.created_at limit 1`

/** An order's own, or else the shop's delivery: a chat order names none, and a cart's may be deleted. */
export async function findShippingOption(
  container: MedusaContainer,
  id: string | null | undefined,
): Promise<Pick<DeliveryOption, "id" | "provider_id"> | undefined> {
  const bindings = { id: id ?? "", code: DELIVERY_TYPE_CODE }
  return (await databaseOf(container).raw<{ rows: DeliveryOption[] }>(OWN_OR_DELIVERY, bindings))
    .rows[0]
}

/** Any rule but these two, which the dashboard writes, keeps some cart from being delivered. */
export function suitsEveryCart({ attribute, operator, value }: DeliveryRule): boolean {
  const rule = `${attribute} ${operator} ${String(value)}`
  return rule === "enabled_in_store eq true" || rule === "is_return eq false"
}

/** Medusa's own cart can't deliver a product that has no shipping profile. The first is the shop's. */
export async function findShippingProfile(container: MedusaContainer): Promise<string | undefined> {
  const [profile] = await container
    .resolve(Modules.FULFILLMENT)
    .listShippingProfiles({}, { select: ["id"], order: { created_at: "ASC" }, take: 1 })
  return profile?.id
}

export async function shippingLinks(
  container: MedusaContainer,
  productIds: string[],
): Promise<LinkDefinition[]> {
  const shipping_profile_id = await findShippingProfile(container)
  if (!shipping_profile_id) return []
  return productIds.map((product_id) => ({
    [Modules.PRODUCT]: { product_id },
    [Modules.FULFILLMENT]: { shipping_profile_id },
  }))
}
