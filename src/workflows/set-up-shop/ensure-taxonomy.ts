import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { BRAND_NAMES, CATEGORY_NAMES, type Term } from "#contract/taxonomy"

export async function ensureTaxonomy(container: MedusaContainer): Promise<void> {
  const products = container.resolve(Modules.PRODUCT)

  const categories = await products.listProductCategories({}, { select: ["handle"] })
  await products.createProductCategories(
    missing(CATEGORY_NAMES, categories).map((term) => ({ ...term, is_active: true })),
  )

  const brands = await products.listProductCollections({}, { select: ["handle"] })
  await products.createProductCollections(
    missing(BRAND_NAMES, brands).map(({ handle, name }) => ({ handle, title: name })),
  )
}

function missing(names: Record<string, string>, existing: { handle: string }[]): Term[] {
  return Object.entries(names)
    .map(([handle, name]) => ({ handle, name }))
    .filter(({ handle }) => !existing.some((each) => each.handle === handle))
}
