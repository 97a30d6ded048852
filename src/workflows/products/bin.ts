import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules, ProductWorkflowEvents } from "@medusajs/framework/utils"
import { deleteProductsWorkflow } from "@medusajs/medusa/core-flows"
import { BIN_DAYS } from "#contract/product-form"
import { databaseOf } from "../../database"
import { notAllowed, notFound } from "../../errors"
import {
  readProductRows,
  restoreProductRows,
  type ProductRows,
} from "../../medusa-patches/product-rows"
import { inTransaction } from "../../medusa-patches/transaction"
import { CATALOG } from "../../modules/catalog"
import { graph } from "../../queries/graph"
import { restorable } from "../../queries/products/bin"
import { findFreeHandle } from "../../queries/products/products"
import { refreshReadModel } from "../catalog/read-model"
import { handleLock, productLock, withLock } from "../lock"

/** Comes just before a deletion, in its transaction. */
export async function noteForBin(container: MedusaContainer, id: string): Promise<void> {
  const database = databaseOf(container)
  const parts = await readProductRows(database, id)
  await database.raw(
    `insert into product_bin (id, title, image, handles, parts)
     select id, title, coalesce(thumbnail, (select summary ->> 'image' from catalog_product where id = :id)),
       array(select handle from catalog_address where product_id = :id), :parts
     from product where id = :id and deleted_at is null
     on conflict (id) do update set (title, image, handles, parts, at) =
       (excluded.title, excluded.image, excluded.handles, excluded.parts, now())`,
    { id, parts: JSON.stringify(parts) },
  )
}

export async function deleteProduct(container: MedusaContainer, id: string): Promise<void> {
  await inTransaction(container, async () => {
    await noteForBin(container, id)
    await deleteProductsWorkflow(container).run({ input: { ids: [id] } })
  })
}

interface Entry {
  title: string
  handle: string
  handles: string[]
  parts: ProductRows
}

/** A product that is not deleted is left as it is, so that this is safe to repeat. */
export function restoreProduct(container: MedusaContainer, id: string): Promise<void> {
  return withLock(container, productLock({ id }), async () => {
    const entry = await restorable(container)
      .where("bin.id", id)
      .first<Entry | undefined>("bin.title", "product.handle", "bin.handles", "bin.parts")
    if (!entry) {
      const [live] = await graph(container, { entity: "product", fields: ["id"], filters: { id } })
      if (!live) notFound(`No product with this id was deleted in the last ${BIN_DAYS} days.`)
      return
    }

    await withLock(container, handleLock("product"), () =>
      inTransaction(container, () => bringBack(container, id, entry)),
    )
    await refreshReadModel(container, [id])
    await container.resolve(CATALOG).addHandles(id, entry.handles)
  })
}

async function bringBack(
  container: MedusaContainer,
  id: string,
  { title, handle, parts }: Entry,
): Promise<void> {
  const database = databaseOf(container)
  const [holder] = await graph(container, {
    entity: "product",
    fields: ["id"],
    filters: { handle },
  })
  if (holder) {
    await database("product")
      .where({ id })
      .update({ handle: await findFreeHandle(container, "product", title) })
  }
  await restoreProductRows(database, parts).catch((error: Error & { detail?: string }) => {
    const [, field, value] = /\((\w+)\)=\((.*)\) already exists/.exec(error.detail ?? "") ?? []
    if (!field) throw error
    notAllowed(
      `Another product now has the ${field.toUpperCase()} "${value}". Change it there first.`,
    )
  })
  await database("product_bin").where({ id }).delete()
  await container.resolve(CATALOG).noteChanges([{ kind: "product", subject_id: id }])
  await container
    .resolve(Modules.EVENT_BUS)
    .emit({ name: ProductWorkflowEvents.UPDATED, data: { id } })
}

/** Their pictures are removed with the demo. */
export async function forgetDeletedDemo(container: MedusaContainer): Promise<void> {
  await databaseOf(container)("product_bin")
    .whereRaw("id in (select id from product where metadata @> '{\"demo\": true}')")
    .delete()
}
