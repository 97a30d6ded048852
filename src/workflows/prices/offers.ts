import type { CreatePriceListPriceWorkflowDTO, MedusaContainer } from "@medusajs/framework/types"
import { generateEntityId } from "@medusajs/framework/utils"
import { createPriceListsWorkflow, createPromotionsWorkflow } from "@medusajs/medusa/core-flows"
import { formatMarkup, markUp } from "#contract/markup"
import { CURRENCY_CODE, formatRupees } from "#contract/money"
import { MAX_OFFER_PERCENT, salePrice, type NewCode, type NewSale } from "#contract/offers"
import { endOfDay, startOfDay } from "#contract/time"
import { databaseOf } from "../../database"
import { invalid, invalidField } from "../../errors"
import { inTransaction } from "../../medusa-patches/transaction"
import { rulesFor } from "../../queries/accounts/assistants"
import { readOwnPrices } from "../../queries/prices/offers"
import { SALES_LOCK } from "../../queries/prices/sales"
import { noteAct } from "../accounts/assistants"
import { withOrdersLocked } from "../lock"

function datesOf({ from, to }: NewSale | NewCode): { starts_at?: Date; ends_at?: Date } {
  return { starts_at: from ? startOfDay(from) : undefined, ends_at: to ? endOfDay(to) : undefined }
}

async function pricesOf(
  container: MedusaContainer,
  sale: NewSale,
): Promise<CreatePriceListPriceWorkflowDTO[]> {
  const { off } = sale
  const own = await readOwnPrices(container, sale)
  if (own.length === 0) invalid("No product with a price fits this sale.")
  if (sale.product_ids?.some((id) => !own.some(({ product_id }) => product_id === id))) {
    invalidField(
      ["product_ids"],
      "One of these products has no price, or is no longer in the shop.",
    )
  }

  return own.map(({ variant_id, title, price }) => {
    const cut = markUp(price, off) - price
    if (cut * 100 > price * MAX_OFFER_PERCENT + 50) {
      invalidField(
        ["off"],
        `That is over ${MAX_OFFER_PERCENT}% of ${title}, which costs ${formatRupees(price)}.`,
      )
    }
    return { variant_id, amount: salePrice(price, off), currency_code: CURRENCY_CODE }
  })
}

/** Gives the price list's id. A trigger, `follow_own_price`, keeps its prices right from then on. */
export function startSale(container: MedusaContainer, sale: NewSale, by: string): Promise<string> {
  const { name, off } = sale
  const terms = `${formatMarkup(off)} off`
  const { starts_at, ends_at } = datesOf(sale)
  return inTransaction(container, async () => {
    await databaseOf(container).raw(`select pg_advisory_xact_lock(${SALES_LOCK})`)
    const list = {
      title: name,
      description: terms,
      status: "active" as const,
      metadata: { off },
      prices: await pricesOf(container, sale),
      starts_at: starts_at?.toISOString(),
      ends_at: ends_at?.toISOString(),
    }
    const { result } = await createPriceListsWorkflow(container).run({
      input: { price_lists_data: [list] },
    })
    if (await rulesFor(container, by))
      await noteAct(container, { kind: "sale", by, subject: `${name}: ${terms}` })
    return result[0]!.id
  })
}

/** Gives the promotion's id. Medusa keeps a promotion's dates in a campaign. */
export function addDiscountCode(container: MedusaContainer, request: NewCode): Promise<string> {
  const { code, off, limit, min_total, from, to } = request
  const promotion = {
    ...({ code, limit, type: "standard", status: "active", is_tax_inclusive: true } as const),
    application_method: {
      type: off.kind === "percent" ? "percentage" : "fixed",
      target_type: "order",
      allocation: "across",
      value: off.amount,
      currency_code: CURRENCY_CODE,
    } as const,
    rules: min_total
      ? [{ attribute: "original_item_total", operator: "gte" as const, values: String(min_total) }]
      : [],
    campaign:
      from || to
        ? {
            name: code,
            campaign_identifier: generateEntityId(undefined, code),
            ...datesOf(request),
          }
        : undefined,
  }

  return withOrdersLocked(container, async () => {
    const [taken] = await databaseOf(container)("promotion")
      .whereRaw("deleted_at is null and upper(code) = ?", [code])
      .pluck<string[]>("id")
    if (taken) invalidField(["code"], "The shop has had this code before. Choose another.")
    const { result } = await createPromotionsWorkflow(container).run({
      input: { promotionsData: [promotion] },
    })
    return result[0]!.id
  })
}
