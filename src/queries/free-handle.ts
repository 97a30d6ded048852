import type { MedusaContainer } from "@medusajs/framework/types"
import { freeHandle, handleFor } from "#contract/handle"
import { CATALOG } from "../modules/catalog"
import { graph } from "./graph"

export const ENTITIES = {
  product: "product",
  brand: "product_collection",
  category: "product_category",
}

export type Addressed = keyof typeof ENTITIES

/** It stays free only under `handleLock`. `claimed` are those that are about to be taken. */
export async function findFreeHandle(
  container: MedusaContainer,
  kind: Addressed,
  name: string,
  claimed: string[] = [],
): Promise<string> {
  const handle = handleFor(name, kind)
  const [holders, earlier] = await Promise.all([
    graph<{ handle: string }>(container, {
      entity: ENTITIES[kind],
      fields: ["handle"],
      filters: { handle: { $like: `${handle}%` } },
    }),
    kind === "product" ? container.resolve(CATALOG).handlesFrom(handle) : [],
  ])
  return freeHandle(handle, [...holders.map((holder) => holder.handle), ...earlier, ...claimed])
}
