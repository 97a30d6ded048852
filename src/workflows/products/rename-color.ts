import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { kindOf } from "../../domain/products/options"
import { graph } from "../../queries/graph"

interface OptionValue {
  value: string
  option: {
    title: string
    products: { id: string; metadata: { colors?: Record<string, unknown> } | null }[]
  }
}

/** Moves a colour's swatch and photo to the name that its option's value is about to get. */
export async function renameColor(
  container: MedusaContainer,
  valueId: string,
  name: string,
): Promise<void> {
  const [found] = await graph<OptionValue>(container, {
    entity: "product_option_value",
    fields: ["value", "option.title", "option.products.id", "option.products.metadata"],
    filters: { id: valueId },
  })
  if (!found || kindOf(found.option.title) !== "color") return
  for (const { id, metadata } of found.option.products) {
    const { [found.value]: look, ...others } = metadata?.colors ?? {}
    if (look)
      await container
        .resolve(Modules.PRODUCT)
        .updateProducts(id, { metadata: { colors: { ...others, [name]: look } } })
  }
}
