import type { MedusaContainer } from "@medusajs/framework/types"
import { BLANK_VARIANT, productIdOf, type ProductForm } from "#contract/product-form"
import type { UsedPhone } from "#contract/purchases"
import { statusOf } from "../../domain/orders/status"
import { requireRupees, requireStatus } from "../../domain/orders/steps"
import { readSavedProduct } from "../../queries/products/form"
import { refreshReadModel } from "../catalog/read-model"
import { handleLock, withLock } from "../lock"
import { readOrderForWrite } from "../orders/change-order"
import { capturePayment } from "../orders/payments"
import { writeProduct } from "../products/save-product"
import { writeOnce } from "./costs"
import { purchaseIdOf, storePurchase } from "./purchases"

/** Lists the phone, and pays for it with money or off an order. Gives the purchase's id. */
export async function buyUsedPhone(
  container: MedusaContainer,
  by: string,
  phone: UsedPhone,
): Promise<string> {
  const { key, title, cost, imeis, seller, method, order_id } = phone
  await withLock(container, handleLock("product"), () =>
    writeOnce(container, "used phone", phone, async () => {
      const order = order_id ? await readOrderForWrite(container, order_id) : undefined
      if (order) requireRupees(order)
      if (order) requireStatus(statusOf(order), ["new", "confirmed", "dispatched", "delivered"])

      const listing = { id: productIdOf(key), form: listingOf(phone) }
      await writeProduct(container, listing, { reason: "count", by })
      const { variants } = await readSavedProduct(container, listing.id)
      const lines = variants.map(({ id }) => ({
        variant_id: id,
        quantity: 1,
        unit_cost: cost,
        imeis,
      }))
      await storePurchase(
        container,
        by,
        { key, lines, payment: method && { method } },
        { seller, order_id },
      )
      if (order)
        await capturePayment(container, order, by, {
          key,
          amount: cost,
          method: "trade_in",
          reference: title,
        })
    }),
  )
  await refreshReadModel(container, [productIdOf(key)])
  return purchaseIdOf(key)
}

function listingOf({
  title,
  brand = null,
  ram,
  storage,
  notes = "",
  images,
  price,
  condition,
  pta_status,
  warranty,
}: UsedPhone): ProductForm {
  const options = { ...(ram && { RAM: ram }), ...(storage && { Storage: storage }) }
  return {
    ...{
      title,
      brand,
      images,
      notes,
      description: null,
      category: "phone",
      sold_out: false,
      hidden: false,
    },
    ...{ specs: [], fits: [], colors: [], options: Object.keys(options) },
    variants: [{ ...BLANK_VARIANT, options, price, condition, pta_status, warranty, stock: 0 }],
  }
}
