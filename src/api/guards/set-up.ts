// What set-up made can be renamed and added to. The dashboard's forms send every field again, so a
// write is refused by the value that it gives, and not by the fields that it names.
import type { MiddlewareRoute } from "@medusajs/framework/http"
import type { HttpTypes, MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { CURRENCY_CODE } from "#contract/money"
import { notAllowed } from "../../errors"
import {
  DELIVERY_PROVIDER_ID,
  DELIVERY_TYPE_CODE,
  findDeliveryOption,
  suitsEveryCart,
  type DeliveryOption,
  type DeliveryRule,
} from "../../queries/shipping/delivery"
import {
  COUNTRY_CODE,
  findStorefrontKey,
  PAYMENT_PROVIDER_ID,
  readMarket,
  type Market,
} from "../../queries/shop/market"
import { on } from "../validation"
import { guard } from "./guard"

interface SetUpRecords extends Market {
  delivery?: DeliveryOption
  keyId?: string
  /** The price preferences that say that prices include tax. */
  preferenceIds: string[]
}

async function readSetUpRecords(container: MedusaContainer): Promise<SetUpRecords> {
  const [market, delivery, key, preferences] = await Promise.all([
    readMarket(container),
    findDeliveryOption(container),
    findStorefrontKey(container),
    container.resolve(Modules.PRICING).listPricePreferences(),
  ])
  const preferenceIds = preferences
    .filter(({ value }) => value === CURRENCY_CODE || value === market.regionId)
    .map(({ id }) => id)
  return { ...market, delivery, keyId: key?.id, preferenceIds }
}

type Ids = (records: SetUpRecords) => string | string[] | undefined

/** Gives why a body can't be written, or nothing. */
type Objection<Body> = (body: Body, records: SetUpRecords) => string | false | undefined

/** Guards a route whose last id is one of `ids`. */
function keep<Body>(
  route: `${"POST" | "DELETE"} ${string}`,
  ids: Ids,
  objection: string | Objection<Body>,
): MiddlewareRoute {
  const [method, matcher] = route.split(" ") as ["POST" | "DELETE", string]
  const check = guard<Body>(async ({ scope, params, validatedBody }) => {
    const records = await readSetUpRecords(scope)
    if (![ids(records)].flat().includes(String(Object.values(params).at(-1)))) return
    const why = typeof objection === "string" ? objection : objection(validatedBody, records)
    if (why) notAllowed(why)
  })
  return on(method, `/admin/${matcher}`, check)
}

const differs = (given: unknown, kept: unknown): boolean => given !== undefined && given !== kept

const lacks = (given: string[] | undefined, kept: string): boolean =>
  given !== undefined && !given.some((each) => each.toLowerCase() === kept)

const IN_RUPEES = "The shop's prices are in rupees, so PKR must stay its default currency."
const WITH_TAX = "Shoppers pay the price that they see, so rupee prices must include any tax."
const CHANNEL = "The shop lists the products of this sales channel"
const LOCATION = "The shop's stock is kept at this location"
const DELIVERY = "Every order is sent by this shipping option"
const KEY = "The shop's own pages use this key"
const FOR_ALL = `${DELIVERY}, so it must stay enabled in the store, for every cart.`

const storeChange: Objection<HttpTypes.AdminUpdateStore> = (body, shop) => {
  if (differs(body.default_sales_channel_id, shop.channelId)) {
    return "The shop lists the products of its default sales channel, so that must stay the default."
  }
  if (differs(body.default_location_id, shop.locationId)) {
    return "The shop's stock is kept at its default location, so that must stay the default. You can change its name and address."
  }
  if (differs(body.default_region_id, shop.regionId)) {
    return "Every order is made in the shop's default region, so that must stay the default."
  }
  if (!body.supported_currencies) return
  const rupees = body.supported_currencies.find((each) => each.currency_code === CURRENCY_CODE)
  return rupees?.is_default ? rupees.is_tax_inclusive === false && WITH_TAX : IN_RUPEES
}

const regionChange: Objection<HttpTypes.AdminUpdateRegion> = (body) => {
  if (differs(body.currency_code?.toLowerCase(), CURRENCY_CODE)) return IN_RUPEES
  if (body.is_tax_inclusive === false) return WITH_TAX
  if (lacks(body.countries, COUNTRY_CODE)) {
    return "Every order is made in this region, so Pakistan must stay in it."
  }
  if (lacks(body.payment_providers, PAYMENT_PROVIDER_ID)) {
    return "Orders are paid through the System payment provider, so it must stay in this region."
  }
}

const optionChange: Objection<HttpTypes.AdminUpdateShippingOption> = (body, { delivery }) => {
  if (body.prices) return "This is the shop's delivery charge. Change it at /staff/settings."
  if (body.rules && !body.rules.every(suitsEveryCart)) return FOR_ALL
  const isAnother =
    differs(body.price_type, delivery?.price_type) ||
    differs(body.provider_id, delivery?.provider_id) ||
    differs(body.shipping_profile_id, delivery?.shipping_profile_id) ||
    differs(body.type_id, delivery?.type.id) ||
    differs(body.type?.code, DELIVERY_TYPE_CODE)
  return isAnother && `${DELIVERY}, so its type, price type, provider and profile must stay.`
}

type Links = Partial<Record<"add" | "remove", string[]>>
type RuleBatch = Partial<Record<"create" | "update", DeliveryRule[]>>

const store: Ids = ({ storeId }) => storeId
const region: Ids = ({ regionId }) => regionId
const channel: Ids = ({ channelId }) => channelId
const location: Ids = ({ locationId }) => locationId
const preferences: Ids = ({ preferenceIds }) => preferenceIds
const key: Ids = ({ keyId }) => keyId
const option: Ids = ({ delivery }) => delivery?.id
const optionType: Ids = ({ delivery }) => delivery?.type.id
const profile: Ids = ({ delivery }) => delivery?.shipping_profile_id
const zone: Ids = ({ delivery }) => delivery?.service_zone.id
const set: Ids = ({ delivery }) => delivery?.service_zone.fulfillment_set_id

const ZONE = "fulfillment-sets/:id/service-zones/:zone_id"

const kept = (reason: string): string => `${reason}, so it can't be deleted.`

export const setUpMiddlewares: MiddlewareRoute[] = [
  keep("POST stores/:id", store, storeChange),

  keep("DELETE regions/:id", region, kept("Every order is made in this region")),
  keep("POST regions/:id", region, regionChange),
  keep("DELETE price-preferences/:id", preferences, WITH_TAX),
  keep<HttpTypes.AdminUpdatePricePreference>(
    "POST price-preferences/:id",
    preferences,
    ({ attribute, value, is_tax_inclusive }) =>
      (attribute !== undefined || value !== undefined || is_tax_inclusive === false) && WITH_TAX,
  ),

  keep("DELETE sales-channels/:id", channel, kept(CHANNEL)),
  keep<HttpTypes.AdminUpdateSalesChannel>(
    "POST sales-channels/:id",
    channel,
    ({ is_disabled }) => is_disabled && `${CHANNEL}, so it must stay enabled.`,
  ),

  keep("DELETE stock-locations/:id", location, kept(LOCATION)),
  keep<Links>(
    "POST stock-locations/:id/sales-channels",
    location,
    ({ remove }, { channelId }) =>
      remove?.includes(channelId) && `${LOCATION}, so it must stay in the default sales channel.`,
  ),
  keep<Links>(
    "POST stock-locations/:id/fulfillment-providers",
    location,
    ({ remove }) =>
      remove?.includes(DELIVERY_PROVIDER_ID) &&
      "Orders leave this location through the Manual provider, so it must stay connected.",
  ),

  keep(
    "DELETE fulfillment-sets/:id",
    set,
    kept("Every order is sent through this fulfillment set"),
  ),
  keep(`DELETE ${ZONE}`, zone, kept("Every order is sent to this service zone")),
  keep<HttpTypes.AdminUpdateFulfillmentSetServiceZone>(
    `POST ${ZONE}`,
    zone,
    ({ geo_zones }) =>
      geo_zones?.every((geo) => geo.type !== "country" || geo.country_code !== COUNTRY_CODE) &&
      "Every order is sent to this service zone, so all of Pakistan must stay in it.",
  ),
  keep("DELETE shipping-options/:id", option, kept(DELIVERY)),
  keep("POST shipping-options/:id", option, optionChange),
  keep<RuleBatch>(
    "POST shipping-options/:id/rules/batch",
    option,
    ({ create = [], update = [] }) => ![...create, ...update].every(suitsEveryCart) && FOR_ALL,
  ),
  keep("DELETE shipping-option-types/:id", optionType, kept("This type marks the shop's delivery")),
  keep<HttpTypes.AdminUpdateShippingOptionType>(
    "POST shipping-option-types/:id",
    optionType,
    ({ code }) =>
      differs(code, DELIVERY_TYPE_CODE) &&
      "The shop finds its delivery by this code, so it must stay.",
  ),
  keep("DELETE shipping-profiles/:id", profile, kept("The shop's delivery uses this profile")),

  keep("DELETE api-keys/:id", key, kept(KEY)),
  keep("POST api-keys/:id/revoke", key, `${KEY}, and would stop working without it.`),
  keep<Links>(
    "POST api-keys/:id/sales-channels",
    key,
    ({ add = [], remove = [] }, { channelId }) =>
      (remove.includes(channelId) || add.some((id) => id !== channelId)) &&
      `${KEY}, so it must have the default sales channel and no other. Make a new key for another.`,
  ),
]
