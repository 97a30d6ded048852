import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from "@tanstack/react-query"
import { parseRupees } from "#contract/money"
import { describeChoice, type Color, type VariantFacts } from "#contract/product"
import type { ProductEdit, SavedProduct, SavedVariant } from "#contract/product-form"
import { sdk } from "../parts/sdk"

export interface VariantEdit extends Partial<VariantFacts> {
  sold_out?: boolean
  /** As typed. */
  earlier_price?: string
}

/** Only what was touched, so that it can be laid over a product that has changed meanwhile. */
export interface Edits {
  product: Partial<Pick<SavedProduct, "notes" | "sold_out">>
  colors: Map<string, Partial<Color>>
  variants: Map<string, VariantEdit>
}

export const NO_EDITS: Edits = { product: {}, colors: new Map(), variants: new Map() }

export function withEdit<Edit>(
  edits: Map<string, Edit>,
  key: string,
  edit: Edit,
): Map<string, Edit> {
  return new Map(edits).set(key, { ...edits.get(key), ...edit })
}

export function variantName({ options, color }: SavedVariant): string {
  const configuration = Object.values(options).filter(Boolean).join(" / ")
  return describeChoice({ configuration, color }) || "Only variant"
}

/** The whole form that `POST /admin/catalog/:id` takes. Throws on a price that can't be read. */
function formOf(saved: SavedProduct, edits: Edits): ProductEdit {
  const { id, handle, colors, variants, ...form } = saved
  return {
    ...form,
    ...edits.product,
    colors: colors.map((color) => ({ ...color, ...edits.colors.get(color.name) })),
    variants: variants.map((variant) => {
      const { reserved, ...kept } = variant
      const { earlier_price, ...facts } = edits.variants.get(variant.id) ?? {}
      return {
        ...kept,
        ...facts,
        ...(earlier_price !== undefined && { earlier_price: priceIn(earlier_price, variant) }),
        stock_shown: variant.stock,
      }
    }),
  }
}

function priceIn(typed: string, variant: SavedVariant): number | null {
  const price = parseRupees(typed)
  if (price !== null || !typed.trim()) return price
  throw new Error(`The earlier price of ${variantName(variant)} must be a number.`)
}

/** Under the dashboard's own key, ours is read again whenever it edits the product. */
const keyOf = (id: string): string[] => ["products", "detail", id]

export function useProduct(id: string): UseQueryResult<SavedProduct> {
  return useQuery({
    queryKey: [...keyOf(id), "shop"],
    queryFn: async () =>
      (await sdk.client.fetch<{ product: SavedProduct }>(`/admin/catalog/${id}`)).product,
    staleTime: 0,
  })
}

export function useProductSave(product: SavedProduct): UseMutationResult<unknown, Error, Edits> {
  const client = useQueryClient()
  return useMutation({
    mutationFn: async (edits) =>
      sdk.client.fetch(`/admin/catalog/${product.id}`, {
        method: "POST",
        body: formOf(product, edits),
      }),
    // After a conflict too, so that saving again builds on what somebody else saved.
    onSettled: () => client.invalidateQueries({ queryKey: keyOf(product.id) }),
  })
}
