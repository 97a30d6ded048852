import type {
  CreateOrderLineItemDTO,
  MedusaContainer,
  ProductDTO,
  ProductVariantDTO,
} from "@medusajs/framework/types"
import { graph } from "./graph"

const OF_VARIANT = ["id", "title", "sku", "barcode"]
const OF_PRODUCT = [
  "id",
  "title",
  "subtitle",
  "description",
  "handle",
  "discountable",
  "type.id",
  "type.value",
  "collection.title",
]

// Medusa stores the type's id too, though its input type doesn't name it.
type LineDetails = Partial<CreateOrderLineItemDTO> & { product_type_id?: string }

type VariantRecord = ProductVariantDTO & { product: ProductDTO }

/**
 * By variant: what Medusa keeps of it on an order's line, for its dashboard and its exports. Its own
 * `prepareLineItemData` does this only inside its workflows, and is not exported.
 */
export async function readLineDetails(
  container: MedusaContainer,
  variantIds: string[],
): Promise<Map<string, LineDetails>> {
  const variants = await graph<VariantRecord>(container, {
    entity: "product_variant",
    fields: [...OF_VARIANT, ...OF_PRODUCT.map((field) => `product.${field}`)],
    filters: { id: variantIds },
    // One that is deleted between the quote and here is refused when its order is confirmed.
    withDeleted: true,
  })
  return new Map(variants.map((variant) => [variant.id, detailsOf(variant)]))
}

function detailsOf({ product, ...variant }: VariantRecord): LineDetails {
  return {
    subtitle: variant.title,
    variant_title: variant.title,
    variant_sku: variant.sku ?? undefined,
    variant_barcode: variant.barcode ?? undefined,
    product_id: product.id,
    product_title: product.title,
    product_subtitle: product.subtitle ?? undefined,
    product_description: product.description ?? undefined,
    product_handle: product.handle,
    product_type_id: product.type?.id,
    product_type: product.type?.value,
    product_collection: product.collection?.title,
    is_discountable: product.discountable,
  }
}
