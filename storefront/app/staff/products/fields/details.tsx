import type { ReactNode } from "react"
import { PRODUCT_FIELD_LENGTHS } from "#contract/product-form"
import { CATEGORY_NAMES, type CategoryHandle, type TaxonomyEntry } from "#contract/taxonomy"
import { useShop } from "~/entities/shop/shop"
import { CheckField } from "~/ui/choices"
import { SelectField } from "~/ui/select-field"
import { TextField } from "~/ui/text-field"
import { titleError } from "../draft/errors"
import { withCategory } from "../draft/new-draft"
import type { Arrangement } from "../editor-state"
import type { DraftProps } from "./section"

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
        error={checked || !isNew ? titleError(draft.title) : undefined}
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
function choicesOf(entries: TaxonomyEntry[], chosen: string, none: string): [string, string][] {
  const names = new Map([["", none], ...entries.map(({ handle, name }) => [handle, name] as const)])
  return Array.from(names.set(chosen, names.get(chosen) ?? chosen))
}

export function DescriptionField({ draft, edit }: DraftProps): ReactNode {
  const { urdu } = useShop()
  return (
    <TextField
      label="Description"
      placeholder="Each line becomes a bullet"
      hint={urdu ? "An owner can add its Urdu in Settings." : undefined}
      rows={5}
      value={draft.description}
      maxLength={PRODUCT_FIELD_LENGTHS.description}
      onText={(description) => edit((old) => ({ ...old, description }))}
    />
  )
}

export function NotesField({ draft, edit }: DraftProps): ReactNode {
  return (
    <TextField
      label="Additional Notes"
      placeholder="Battery health, marks, what is in the box"
      hint="Shoppers see these only on a used phone, or on a product without choices."
      rows={3}
      value={draft.notes}
      maxLength={PRODUCT_FIELD_LENGTHS.notes}
      onText={(notes) => edit((old) => ({ ...old, notes }))}
    />
  )
}

export function Availability({ draft, edit }: DraftProps): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-2">
      <CheckField
        label="Mark as Sold Out"
        hint="Shoppers can't order it."
        checked={draft.sold_out}
        onCheck={(sold_out) => edit((old) => ({ ...old, sold_out }))}
      />
      <CheckField
        label="Hide"
        hint="Only staff see it, under Products."
        checked={draft.hidden}
        onCheck={(hidden) => edit((old) => ({ ...old, hidden }))}
      />
    </div>
  )
}
