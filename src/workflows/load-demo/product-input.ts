import type { CreateProductWorkflowInputDTO, FileDTO } from "@medusajs/framework/types"
import { CURRENCY_CODE } from "#contract/money"
import type { DemoProduct, DemoVariant } from "../../../seed/types"

/** Medusa wants at least one option. The catalogue hides this one. */
function optionsOf({ options }: DemoVariant): Record<string, string> {
  return Object.keys(options).length > 0 ? options : { "Default option": "Default" }
}

export function productInput(
  product: DemoProduct,
  filesByName: Map<string, FileDTO>,
  idsByHandle: Map<string, string>,
): CreateProductWorkflowInputDTO {
  const files = [...filesByName.values()]
  const choices = product.variants.map(optionsOf)
  const colors = product.colors.map(({ name, hex, picture }): [string, object] => [
    name,
    { hex, image: filesByName.get(picture)?.url },
  ])
  return {
    id: idsByHandle.get(product.handle),
    handle: product.handle,
    title: product.title,
    description: product.description,
    status: "published",
    images: files.map(({ url }) => ({ url })),
    metadata: {
      demo: true,
      demo_file_ids: files.map(({ id }) => id),
      colors: Object.fromEntries(colors),
      notes: product.notes,
      specs: product.specs,
      fits: product.fits?.map((handle) => idsByHandle.get(handle)),
      sold_out: product.sold_out,
    },
    options: Object.keys(choices[0] ?? {}).map((title) => ({
      title,
      values: [...new Set(choices.flatMap((choice) => choice[title] ?? []))],
    })),
    variants: product.variants.map((variant, variant_rank) => {
      const { price, stock, options, ...metadata } = variant
      return {
        title: Object.values(options).join(" / ") || product.title,
        options: optionsOf(variant),
        variant_rank,
        manage_inventory: stock !== undefined,
        prices: [{ currency_code: CURRENCY_CODE, amount: price }],
        metadata,
      }
    }),
  }
}
