import { PRODUCT_FIELD_LENGTHS } from "#contract/product-form"
import { CATEGORY_NAMES, type CategoryHandle, type Term } from "#contract/taxonomy"
import type { ReactNode } from "react"
import { useShop } from "~/features/shop/use-shop"
import { SelectField } from "~/ui/select-field"
import { TextField } from "~/ui/text-field"
import { withCategory } from "../draft/beginnings"
import { titleMistake } from "../draft/mistakes"
import type { Arrangement } from "../editor/arrangement"
import type { DraftProps } from "./draft-props"

/** What one product of each standard category is. */
const KINDS: Record<CategoryHandle, string> = {
  phone: "Phone",
  gadget: "Gadget",
  headphone: "Headphone",
  cover: "Cover",
  charger: "Charger",
  other: "Other",
}

interface IdentityProps extends DraftProps {
  isNew: boolean
  arrangement: Arrangement
}

export function Identity({ draft, edit, checked, isNew, arrangement }: IdentityProps): ReactNode {
  const { categories, brands } = useShop()
  const kinds = categories.map(({ handle, name }) => {
    const standard = handle as CategoryHandle
    return { handle, name: CATEGORY_NAMES[standard] === name ? KINDS[standard] : name }
  })

  function guessBrand(): void {
    const title = `${draft.title.trim().toLowerCase()} `
    const named = brands.find(({ name }) => title.startsWith(`${name.toLowerCase()} `))
    if (!named || draft.brand || draft.category !== "phone") return
    edit((old) => ({ ...old, brand: named.handle }))
  }

  return (
    <div className="grid grid-cols-2 gap-x-2 gap-y-3">
      <TextField
        label={arrangement === "phone" || arrangement === "used" ? "Model Name" : "Product Name"}
        value={draft.title}
        maxLength={PRODUCT_FIELD_LENGTHS.title}
        autoFocus={isNew && !draft.title}
        autoCapitalize="words"
        autoComplete="off"
        error={checked || !isNew ? titleMistake(draft.title) : undefined}
        onText={(title) => edit((old) => ({ ...old, title }))}
        onBlur={isNew ? guessBrand : undefined}
        className="col-span-2"
      />
      <SelectField
        label="Category"
        value={draft.category}
        choices={choicesOf(kinds, draft.category, arrangement === "simple" ? "Choose" : "None")}
        aria-invalid={checked && arrangement === "simple" && !draft.category}
        onChoose={(category) =>
          edit((old) => (isNew ? withCategory(old, category) : { ...old, category }))
        }
      />
      <SelectField
        label="Brand"
        value={draft.brand}
        choices={choicesOf(brands, draft.brand, "None")}
        onChoose={(brand) => edit((old) => ({ ...old, brand }))}
      />
    </div>
  )
}

/** The dashboard can put a product in a category that the shop doesn't list. */
function choicesOf(terms: Term[], chosen: string, none: string): [string, string][] {
  const names = new Map([["", none], ...terms.map(({ handle, name }) => [handle, name] as const)])
  return Array.from(names.set(chosen, names.get(chosen) ?? chosen))
}
