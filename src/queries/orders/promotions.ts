import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type {
  ComputeActionContext,
  ComputeActions,
  MedusaContainer,
} from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { CURRENCY_CODE } from "#contract/money"
import {
  CODE_PROBLEMS,
  type CodeProblem,
  type PromotionQuote,
  type PromotionRequest,
} from "#contract/promotions"
import { databaseOf } from "../../database"
import {
  appliedBy,
  promotionQuoteOf,
  promotionsOf,
  type AppliedPromotion,
  type OrderPromotion,
} from "../../domain/orders/promotions"
import { sumOf, type OrderRecord } from "../../domain/orders/records"
import { graph } from "../graph"
import { findDeliveryOption } from "../shipping/delivery"
import { COUNTRY_CODE, readMarket } from "../shop/market"
import { findOrderExtension, readOrder } from "./order"

interface Promotion {
  id: string
  code: string
  is_automatic: boolean
  state: "live" | "unknown" | "expired" | "used_up"
  /** Whether it has a limit on its use, and whether that is for each customer. */
  is_limited: boolean
  is_per_customer: boolean
  carts_only: boolean
}

// A draft, or one that has not begun, is called unknown, so that guessing tells nothing of it.
const PROMOTIONS = `(
  select p.id, p.code, is_automatic,
    case
      when p.status = 'draft' or starts_at > now() then 'unknown'
      when p.status <> 'active' or ends_at <= now() then 'expired'
      when p.used >= p."limit" or (attribute is null and budget.used >= nullif(budget."limit", 0)) then 'used_up'
      else 'live'
    end as state,
    coalesce(p."limit", budget."limit") is not null as is_limited,
    attribute is not null as is_per_customer,
    exists (select from cart_only_promotion where id = p.id) as carts_only
  from promotion p
  left join promotion_campaign campaign on campaign.id = p.campaign_id and campaign.deleted_at is null
  left join promotion_campaign_budget budget on budget.campaign_id = campaign.id and budget.deleted_at is null
  where p.deleted_at is null
) as promotion`

function promotions(container: MedusaContainer): Knex.QueryBuilder<Promotion, Promotion[]> {
  const database = databaseOf(container)
  return database<Promotion, Promotion[]>(database.raw(PROMOTIONS)).orderBy("id")
}

export async function readPromotions(
  container: MedusaContainer,
  ids: string[],
): Promise<Promotion[]> {
  return await promotions(container).whereIn("id", ids)
}

/** In any letter case. Medusa lets two codes differ by that alone, and then the exact one is meant. */
export async function findByCode(
  container: MedusaContainer,
  code: string,
): Promise<Promotion | undefined> {
  const found = await promotions(container)
    .whereRaw("lower(code) = lower(?)", [code])
    .whereNot({ state: "unknown" })
  return (
    found.find((each) => each.code === code) ??
    found.find(({ state }) => state === "live") ??
    found[0]
  )
}

export interface Customer {
  id: string
  email: string
  groups: { id: string }[]
}

export async function findCustomer(
  container: MedusaContainer,
  id: string | null | undefined,
): Promise<Customer | undefined> {
  if (!id) return undefined
  return (
    await graph<Customer>(container, {
      entity: "customer",
      fields: ["id", "email", "groups.id"],
      filters: { id },
    })
  )[0]
}

export interface Sale {
  lines: { id: string; variant_id: string | null; quantity: number; unit_price: number }[]
  delivery_charge: number
  customer?: Customer
  code?: string | null
  /** For an edit: the order's own, in place of the automatic ones. They may have used up their limits. */
  own?: OrderPromotion[]
}

export interface SalePromotions {
  applied: AppliedPromotion[]
  quote: PromotionQuote
}

/** Medusa's promotions work out what comes off. It uses none of them up. */
export async function readSalePromotions(
  container: MedusaContainer,
  sale: Sale,
): Promise<SalePromotions> {
  const { code, customer, own } = sale
  const live = (): Knex.QueryBuilder<Promotion, Promotion[]> =>
    promotions(container).where({ state: "live", carts_only: false })
  const [others, found, anyCode] = await Promise.all([
    own
      ? readPromotions(
          container,
          own.map(({ id }) => id),
        )
      : live().where({ is_automatic: true }),
    code ? findByCode(container, code) : undefined,
    live().where({ is_automatic: false }).limit(1),
  ])
  const named = found?.carts_only ? undefined : found
  const isOwn = others.some(({ id }) => id === named?.id)
  const wanted = [...others, ...(named?.state === "live" && !isOwn ? [named] : [])].filter(
    ({ is_per_customer }) => customer ?? !is_per_customer,
  )
  const actions =
    wanted.length > 0 && sale.lines.length > 0 ? await computeActions(container, wanted, sale) : []
  const applied = appliedBy(actions, wanted)

  function problem(): CodeProblem["code"] | undefined {
    if (!code || applied.some(({ id }) => id === named?.id)) return undefined
    if (named?.state !== "live") return `code_${named?.state ?? "unknown"}`
    if (named.is_per_customer && !customer) return "code_needs_account"
    const isSpent = actions.some(
      (each) => each.code === named.code && each.action.endsWith("Exceeded"),
    )
    return isSpent && named.is_per_customer ? "code_used_up" : "code_not_applicable"
  }
  const why = problem()
  const code_problem = why ? { code: why, message: CODE_PROBLEMS[why] } : null
  return {
    applied,
    quote: { ...promotionQuoteOf(applied), code_problem, takes_code: anyCode.length > 0 },
  }
}

const OF_PRODUCT = ["id", "discountable", "collection_id", "type_id", "categories.id", "tags.id"]

/** With all that a rule can look at in a cart. Prices include any tax, so none is told apart. */
async function computeActions(
  container: MedusaContainer,
  wanted: Promotion[],
  sale: Sale,
): Promise<ComputeActions[]> {
  const { lines, customer, delivery_charge, own } = sale
  const [market, delivery, variants] = await Promise.all([
    readMarket(container),
    findDeliveryOption(container),
    graph<{ id: string; product: { id: string; discountable: boolean } }>(container, {
      entity: "product_variant",
      fields: ["id", ...OF_PRODUCT.map((field) => `product.${field}`)],
      filters: { id: lines.flatMap(({ variant_id }) => variant_id ?? []) },
    }),
  ])
  const costing = (sum: number): object => ({ subtotal: sum, original_total: sum, total: sum })
  const items = lines.map((line) => {
    const product = variants.find(({ id }) => id === line.variant_id)?.product
    const is_discountable = product?.discountable ?? false
    return {
      ...line,
      ...costing(line.quantity * line.unit_price),
      product,
      product_id: product?.id,
      is_discountable,
    }
  })
  const goods = sumOf(lines, (line) => line.quantity * line.unit_price)
  const shipping_option = { id: delivery?.id, shipping_option_type_id: delivery?.type.id }
  const context: object = {
    ...{ ...costing(goods), item_subtotal: goods, item_total: goods, original_item_total: goods },
    ...{ customer, customer_id: customer?.id, email: customer?.email },
    ...{
      region: { id: market.regionId },
      region_id: market.regionId,
      sales_channel_id: market.channelId,
    },
    currency_code: CURRENCY_CODE,
    shipping_address: { country_code: COUNTRY_CODE },
    items,
    shipping_methods: [
      {
        id: "delivery",
        ...costing(delivery_charge),
        shipping_option,
        shipping_option_id: delivery?.id,
      },
    ],
  }
  const options = {
    prevent_auto_promotions: true,
    skip_usage_limit_checks: own?.some(({ counted }) => counted),
  }
  return container.resolve(Modules.PROMOTION).computeActions(
    wanted.map(({ code }) => code),
    context as ComputeActionContext,
    options,
  )
}

/**
 * For lines that staff have changed: the order's own promotions again, with `code` in place of its
 * code if that is given. An edit never changes the delivery charge by itself.
 */
export async function readEditPromotions(
  container: MedusaContainer,
  order: OrderRecord,
  { lines, code }: Pick<Sale, "lines" | "code">,
): Promise<SalePromotions & { kept: OrderPromotion[] }> {
  const all = promotionsOf(await findOrderExtension(container, order.id))
  const isCode = (each: OrderPromotion): boolean => each.code.toLowerCase() === code?.toLowerCase()
  const own = all.filter((each) => each.is_automatic || code === undefined || isCode(each))
  const customer = await findCustomer(container, order.customer_id)
  const sale = { lines, own, customer, delivery_charge: 0, code: own.some(isCode) ? null : code }
  return {
    ...(await readSalePromotions(container, sale)),
    kept: own.filter(({ delivery }) => delivery > 0),
  }
}

/** For the desk's forms. */
export async function readDeskPromotions(
  container: MedusaContainer,
  { order_id, items, code, delivery_charge = 0 }: PromotionRequest,
): Promise<PromotionQuote> {
  const lines = items.map((item) => ({ ...item, id: item.variant_id }))
  const { quote } = await (order_id
    ? readEditPromotions(container, await readOrder(container, order_id), { lines, code })
    : readSalePromotions(container, { lines, code, delivery_charge }))
  return quote
}
