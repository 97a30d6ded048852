import type { MedusaContainer } from "@medusajs/framework/types"
import type { DeskLine } from "#contract/desk"
import { isOut } from "../../modules/chat-checkout/desk/imeis"
import { linesOf, soldLineOf } from "../../modules/chat-checkout/order-view"
import type { OrderRecord } from "../../modules/chat-checkout/records"
import { graph } from "../graph"
import { readImeiRecords } from "../imeis"
import { readGoods } from "./goods"

/** The order's lines, with what the catalogue says about them today. */
export async function readDeskLines(
  container: MedusaContainer,
  order: OrderRecord,
): Promise<DeskLine[]> {
  const lines = linesOf(order)
  const out = order.imeis.filter(isOut)
  const [sales, goods, variants] = await Promise.all([
    readImeiRecords(container, { imei: out.map(({ imei }) => imei) }),
    readGoods(container, lines),
    graph<{ id: string; product: { categories: { handle: string }[] } }>(container, {
      entity: "variant",
      fields: ["id", "product.categories.handle"],
      filters: { id: lines.flatMap(({ variant_id }) => variant_id ?? []) },
    }),
  ])
  return lines.map((line) => {
    const { id, variant_id } = line
    const today = goods.find((good) => good.variant_id === variant_id)
    const price = today && "unit_price" in today ? today.unit_price : null
    const listed = line.line_item_metadata?.listed_price ?? Number(line.unit_price)
    const categories = variants.find((variant) => variant.id === variant_id)?.product.categories
    return {
      ...soldLineOf(order, line),
      id,
      variant_id,
      // What is no longer in the catalogue may well be a phone.
      is_phone: categories?.some(({ handle }) => handle === "phone") ?? true,
      changed_price: price === listed ? null : price,
      cost: order.account.costs[id] ?? 0,
      duplicates: sales
        .filter((sale) => isOut(sale) && sale.order_id !== order.id)
        .filter((sale) => out.some(({ imei, line_id }) => imei === sale.imei && line_id === id))
        .map(({ imei, number }) => ({ imei, number })),
    }
  })
}
