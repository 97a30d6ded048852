import type { MedusaContainer } from "@medusajs/framework/types"
import { generateEntityId } from "@medusajs/framework/utils"
import type { SavedVariant } from "#contract/product-form"
import type {
  NewPurchase,
  PurchaseCorrection,
  PurchaseLineInput,
  PurchaseReturn,
  UsedPhone,
} from "#contract/purchases"
import type { StockReason } from "#contract/stock"
import { databaseOf } from "../../database"
import { billOf, imeisAfterReturn, type PurchaseLineRecord } from "../../domain/books/purchases"
import { checkImeis, isOut } from "../../domain/stock/imeis"
import { invalidField, notAllowed } from "../../errors"
import { BOOKS } from "../../modules/books"
import { noSuchPurchase, readBought, readVariantNames } from "../../queries/books/purchases"
import { readSavedProduct } from "../../queries/products/form"
import { readImeiRecords } from "../../queries/stock/imeis"
import { readCounted } from "../../queries/stock/on-hand"
import { lockOn, productLock, withLock } from "../lock"
import { readOrderForWrite } from "../orders/change-order"
import { recordRefund } from "../orders/payments"
import { writeProduct } from "../products/save-product"
import { alreadySold } from "../stock/imeis"
import { restock } from "../stock/stock"
import { writeOnce } from "./costs"

export function purchaseIdOf(key: string): string {
  return `purch_${key.replaceAll("-", "").toUpperCase()}`
}

/** Gives the purchase's id. */
export async function recordPurchase(
  container: MedusaContainer,
  by: string,
  request: NewPurchase,
): Promise<string> {
  const names = await readVariantNames(
    container,
    request.lines.map(({ variant_id }) => variant_id),
  )
  const productIds = [...new Set([...names.values()].map(({ product_id }) => product_id))]
  const locks = [lockOn("purchase"), ...productIds.map((id) => productLock({ id }))]

  await withLock(container, { ...locks[0], key: locks.flatMap(({ key }) => key) }, () =>
    writeOnce(container, "purchase", request, async () => {
      const gone = request.lines.findIndex(({ variant_id }) => !names.has(variant_id))
      if (gone >= 0)
        invalidField(["lines", gone, "variant_id"], "No variant in the shop has this id.")
      for (const id of productIds) await startCounting(container, by, id, request.lines)
      await storePurchase(container, by, request)
    }),
  )
  return purchaseIdOf(request.key)
}

/** A variant whose stock was not counted is from now on, starting with what is bought. */
async function startCounting(
  container: MedusaContainer,
  by: string,
  id: string,
  lines: PurchaseLineInput[],
): Promise<void> {
  const product = await readSavedProduct(container, id)
  const isNew = (variant: SavedVariant): boolean =>
    variant.stock === null && lines.some(({ variant_id }) => variant_id === variant.id)
  if (!product.variants.some(isNew)) return
  const variants = product.variants.map((variant) =>
    isNew(variant) ? { ...variant, stock: 0 } : variant,
  )
  await writeProduct(
    container,
    { id, revision: product.revision, form: { ...product, variants } },
    { reason: "count", by },
  )
}

export async function storePurchase(
  container: MedusaContainer,
  by: string,
  request: NewPurchase,
  walkIn?: Pick<UsedPhone, "seller" | "order_id">,
): Promise<void> {
  const { key, supplier, reference = null, payment } = request
  const books = container.resolve(BOOKS)
  const ids = request.lines.map(({ variant_id }) => variant_id)
  const [stock, names] = [await readCounted(container, ids), await readVariantNames(container, ids)]
  const lines = request.lines.map(
    ({ variant_id, quantity, unit_cost = null, imeis = [] }): PurchaseLineRecord => ({
      ...{
        id: generateEntityId(undefined, "pline"),
        variant_id,
        quantity,
        unit_cost,
        imeis,
        returned: 0,
      },
      ...names.get(variant_id)!,
      inventory_item_id: stock.get(variant_id)!.inventory_item_id,
    }),
  )
  checkImeis(Object.fromEntries(lines.map(({ id, imeis }) => [id, imeis])), lines)
  await requireNewImeis(
    container,
    lines.flatMap(({ imeis }) => imeis),
    Boolean(walkIn),
  )

  const id = purchaseIdOf(key)
  const supplier_id = supplier ? await books.supplierNamed(supplier) : null
  await books.addPurchase(
    {
      id,
      supplier_id,
      reference,
      by,
      seller: walkIn?.seller ?? null,
      order_id: walkIn?.order_id ?? null,
    },
    lines,
  )
  for (const line of lines) await move(container, by, line, line.quantity, "purchase")

  const amount = payment?.amount ?? billOf(lines)
  if (!supplier && amount !== billOf(lines))
    invalidField(["supplier"], "Name the supplier, to keep a balance with.")
  if (payment)
    await books.addEntry({
      kind: "payment",
      amount,
      method: payment.method,
      supplier_id,
      purchase_id: id,
      by,
    })
}

/** A phone can be bought again only from a walk-in, after the shop has sold it. */
async function requireNewImeis(
  container: MedusaContainer,
  imeis: string[],
  isWalkIn: boolean,
): Promise<void> {
  const sales = await readImeiRecords(container, { imei: imeis })
  const out = sales.filter(isOut)
  if (out[0] && !isWalkIn) {
    notAllowed(
      `IMEI ${out[0].imei} was sold on order #${out[0].number}. To buy it back, use Buy a Used Phone. Otherwise leave its IMEI out.`,
    )
  }
  const held = (await readBought(container, imeis)).find(
    ({ imei }) => !out.some((sale) => sale.imei === imei),
  )
  // A walk-in may bring one that was sold without its IMEI being noted, unless it is still listed.
  if (held && (!isWalkIn || held.on_hand > 0))
    notAllowed(`IMEI ${held.imei} came with purchase #${held.number}, and has not been sold since.`)
}

async function move(
  container: MedusaContainer,
  by: string,
  line: PurchaseLineRecord,
  quantity: number,
  reason: StockReason,
  imeis?: string[],
): Promise<void> {
  if (quantity === 0) return
  const { free, inventory_item_id } = (await readCounted(container, [line.variant_id])).get(
    line.variant_id,
  )!
  if (-quantity > free)
    notAllowed(
      `${line.title}: ${-quantity} would leave the stock, but only ${Math.max(free, 0)} are there and not set aside.`,
    )
  await restock(container, [{ inventory_item_id, quantity }], {
    reason,
    by,
    purchase_line_id: line.id,
    imeis,
  })
}

async function requireUnsold(container: MedusaContainer, imeis: string[]): Promise<void> {
  const sold = (await readImeiRecords(container, { imei: imeis })).find(isOut)
  if (sold) alreadySold(sold)
}

/** What was sold out of it takes the corrected cost. */
export function correctPurchase(
  container: MedusaContainer,
  by: string,
  id: string,
  request: PurchaseCorrection,
): Promise<void> {
  const books = container.resolve(BOOKS)
  return writeOnce(container, `correction ${id}`, request, async () => {
    const purchase = (await books.purchase(id)) ?? noSuchPurchase()
    for (const { id: lineId, ...wanted } of request.lines) {
      const line =
        purchase.lines.find((each) => each.id === lineId) ??
        invalidField(["lines"], "This purchase has no such line.")
      const { quantity, unit_cost, imeis } = wanted
      if (purchase.order_id && (quantity !== line.quantity || unit_cost !== line.unit_cost)) {
        notAllowed("This trade-in is a payment on its order. Return it, and enter it again.")
      }
      if (quantity < line.returned)
        notAllowed(`${line.returned} of ${line.title} have gone back, so it can't be fewer.`)
      checkImeis({ [lineId]: imeis }, [{ ...line, quantity: quantity - line.returned }])
      const added = imeis.filter((imei) => !line.imeis.includes(imei))
      const [taken] = await readBought(container, added)
      if (taken && !purchase.seller)
        notAllowed(`IMEI ${taken.imei} came with purchase #${taken.number}.`)

      await books.updateLine(lineId, wanted)
      await move(container, by, line, quantity - line.quantity, "purchase")
      await databaseOf(container).raw(
        "select revalue_from(min(id)) from stock_movement where purchase_line_id = ?",
        [lineId],
      )
      Object.assign(line, wanted)
    }
    // Without a supplier there is no balance to take the difference.
    const payment = purchase.supplier_id ? undefined : await books.paymentFor(id)
    if (payment) await books.changeAmount(payment.id, billOf(purchase.lines))
  })
}

/** A supplier is owed less. Anybody else pays back at once, the way that they were paid. */
export function returnPurchase(
  container: MedusaContainer,
  by: string,
  id: string,
  request: PurchaseReturn,
): Promise<void> {
  const books = container.resolve(BOOKS)
  return writeOnce(container, `return ${id}`, request, async () => {
    const purchase = (await books.purchase(id)) ?? noSuchPurchase()
    const line =
      purchase.lines.find((each) => each.id === request.line_id) ??
      invalidField(["line_id"], "This purchase has no such line.")
    const imeis = imeisAfterReturn(line, request)
    await requireUnsold(container, request.imeis ?? [])
    const leaving = line.imeis.filter((imei) => !imeis.includes(imei))
    await move(container, by, line, -request.quantity, "purchase_return", leaving)
    await books.updateLine(line.id, { returned: line.returned + request.quantity, imeis })

    const amount = request.quantity * (line.unit_cost ?? 0)
    if (purchase.order_id) {
      const order = await readOrderForWrite(container, purchase.order_id)
      await recordRefund(container, order, by, {
        key: request.key,
        amount,
        method: "trade_in",
        reference: line.title,
      })
    }
    const payment = purchase.supplier_id ? undefined : await books.paymentFor(id)
    if (payment)
      await books.addEntry({ kind: "refund", amount, method: payment.method, purchase_id: id, by })
  })
}
