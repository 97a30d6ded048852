import { PRODUCT_FIELD_LENGTHS, type SavedProduct } from "#contract/product-form"
import { Textarea } from "@medusajs/ui"
import { useIsMutating } from "@tanstack/react-query"
import { useState, type ReactNode } from "react"
import { Field } from "../parts/field"
import { FormDrawer } from "../parts/form-drawer"
import { Toggle } from "../parts/toggle"
import { ColorFields } from "./color-fields"
import { NO_EDITS, withEdit, type Edits } from "./edits"
import { useProductSave } from "./use-product"
import { VariantFields } from "./variant-fields"

const CONFLICT =
  "Somebody changed this product meanwhile. Their changes now show with yours: check them, and save again."

export function ProductDrawer({
  product,
  onClose,
}: {
  product: SavedProduct
  onClose: () => void
}): ReactNode {
  const [edits, setEdits] = useState(NO_EDITS)
  const { mutate, error } = useProductSave(product)
  // A save during an upload would leave the picture out.
  const busy = useIsMutating() > 0
  const { notes, sold_out } = { ...product, ...edits.product }
  const editProduct = (edit: Edits["product"]): void =>
    setEdits({ ...edits, product: { ...edits.product, ...edit } })

  return (
    <FormDrawer
      title="Edit shop details"
      busy={busy}
      refusal={error && "status" in error && error.status === 409 ? CONFLICT : error?.message}
      onSave={() => mutate(edits, { onSuccess: onClose })}
      onClose={onClose}
    >
      <Toggle
        label="Mark as Sold Out"
        on={sold_out}
        onToggle={(on) => editProduct({ sold_out: on })}
      />
      <Field label="Additional notes">
        {(id) => (
          <Textarea
            id={id}
            dir="auto"
            maxLength={PRODUCT_FIELD_LENGTHS.notes}
            value={notes ?? ""}
            onChange={({ target }) => editProduct({ notes: target.value || null })}
          />
        )}
      </Field>
      <div className="flex flex-col gap-y-2 empty:hidden">
        {product.colors.map((color) => (
          <ColorFields
            key={color.name}
            color={{ ...color, ...edits.colors.get(color.name) }}
            onEdit={(edit) =>
              setEdits((all) => ({ ...all, colors: withEdit(all.colors, color.name, edit) }))
            }
          />
        ))}
      </div>
      {product.variants.map((variant) => (
        <VariantFields
          key={variant.id}
          variant={variant}
          edit={edits.variants.get(variant.id)}
          onEdit={(edit) =>
            setEdits({ ...edits, variants: withEdit(edits.variants, variant.id, edit) })
          }
        />
      ))}
    </FormDrawer>
  )
}
