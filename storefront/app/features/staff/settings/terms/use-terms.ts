import { TERM_KINDS, type Term, type TermKind } from "#contract/taxonomy"
import { useShop } from "~/features/shop/use-shop"
import type { Api } from "~/lib/api"
import { countOf } from "~/lib/count-of"

export interface ListedTerm extends Term {
  logo: string | null
  /** As in `3 phones`. */
  holds: string
}

export function useTerms(kind: TermKind): ListedTerm[] {
  const { brands, categories } = useShop()
  return kind === "brand"
    ? brands.map((brand) => ({ ...brand, holds: countOf(brand.phone_count, "phone") }))
    : categories.map((each) => ({
        ...each,
        logo: null,
        holds: countOf(each.product_count, "product"),
      }))
}

type Found = Partial<Record<"collections" | "product_categories", { id: string }[]>>

/** The shop knows a term by its handle, and Medusa's routes by its id. */
export async function pathOf(api: Api, kind: TermKind, { handle }: Term): Promise<string> {
  const { path } = TERM_KINDS[kind]
  const found = await api<Found>(path, { query: { handle, fields: "id" } })
  const [term] = found.collections ?? found.product_categories ?? []
  if (term) return `${path}/${term.id}`
  throw Object.assign(new Error(`This ${kind} has been removed meanwhile.`), { status: 404 })
}
