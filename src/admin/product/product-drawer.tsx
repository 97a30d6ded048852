import { Button, Input, Select, Text, Textarea, toast } from "@medusajs/ui"
import { useIsMutating, useMutation } from "@tanstack/react-query"
import { useState, type ReactNode } from "react"
import { formatRupees } from "#contract/money"
import { CONDITION_LABELS, PTA_LABELS, type Color } from "#contract/product"
import { PRODUCT_FIELD_LENGTHS, type SavedProduct, type SavedVariant } from "#contract/product-form"
import { Field, FormDrawer, PictureButton, Toggle } from "../parts/form"
import { sdk } from "../parts/sdk"
import {
  NO_EDITS,
  useProductSave,
  variantName,
  withEdit,
  type Edits,
  type VariantEdit,
} from "./edits"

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

interface ColorFieldsProps {
  color: Color
  onEdit: (edit: Partial<Color>) => void
}

function ColorFields({ color: { name, hex, image }, onEdit }: ColorFieldsProps): ReactNode {
  const upload = useMutation({
    mutationFn: (file: File) => sdk.admin.upload.create({ files: [file] }),
    onSuccess: ({ files }) => onEdit({ image: files[0]?.url }),
    onError: ({ message }) => toast.error("Upload Failed", { description: message }),
  })
  return (
    <div role="group" aria-label={name} className="flex items-center gap-3">
      <input
        type="color"
        aria-label="Color"
        value={hex}
        className="size-9 shrink-0 cursor-pointer"
        onChange={({ target }) => onEdit({ hex: target.value })}
      />
      <Text dir="auto" size="small" className="min-w-0 flex-1 truncate">
        {name}
      </Text>
      {image ? (
        <>
          <img src={image} alt={`In ${name}`} className="size-9 object-contain" />
          <Button
            type="button"
            size="small"
            variant="secondary"
            onClick={() => onEdit({ image: null })}
          >
            Remove Picture
          </Button>
        </>
      ) : (
        <PictureButton isLoading={upload.isPending} onFile={upload.mutate}>
          Add Picture
        </PictureButton>
      )}
    </div>
  )
}

interface VariantFieldsProps {
  variant: SavedVariant
  edit: VariantEdit | undefined
  onEdit: (edit: VariantEdit) => void
}

function VariantFields({ variant, edit, onEdit }: VariantFieldsProps): ReactNode {
  const shown = { ...variant, ...edit }
  return (
    <fieldset className="grid grid-cols-2 gap-3 border-t pt-3">
      <legend className="txt-compact-small-plus pe-2">
        <bdi>{variantName(variant)}</bdi> · {formatRupees(variant.price)}
      </legend>
      <Choice
        label="PTA status"
        labels={PTA_LABELS}
        value={shown.pta_status}
        onChoose={(pta_status) => onEdit({ pta_status })}
      />
      <Choice
        label="Condition"
        labels={CONDITION_LABELS}
        value={shown.condition}
        onChoose={(condition) => onEdit({ condition })}
      />
      <Field label="Warranty">
        {(id) => (
          <Input
            id={id}
            dir="auto"
            maxLength={PRODUCT_FIELD_LENGTHS.warranty}
            value={shown.warranty ?? ""}
            onChange={({ target }) => onEdit({ warranty: target.value || null })}
          />
        )}
      </Field>
      <Field label="Earlier price (Rs.)">
        {(id) => (
          <Input
            id={id}
            inputMode="numeric"
            value={shown.earlier_price ?? ""}
            onChange={({ target }) => onEdit({ earlier_price: target.value })}
          />
        )}
      </Field>
      <Toggle label="Sold out" on={shown.sold_out} onToggle={(sold_out) => onEdit({ sold_out })} />
    </fieldset>
  )
}

interface ChoiceProps<Key extends string> {
  label: string
  labels: Record<Key, string>
  value: Key | null
  onChoose: (value: Key | null) => void
}

// An item of a select can't have an empty value.
const UNSET = "unset"

function Choice<Key extends string>({
  label,
  labels,
  value,
  onChoose,
}: ChoiceProps<Key>): ReactNode {
  return (
    <Field label={label}>
      {(id) => (
        <Select
          value={value ?? UNSET}
          onValueChange={(key) => onChoose(key === UNSET ? null : (key as Key))}
        >
          <Select.Trigger id={id}>
            <Select.Value />
          </Select.Trigger>
          <Select.Content>
            {Object.entries<string>({ [UNSET]: "Not set", ...labels }).map(([key, words]) => (
              <Select.Item key={key} value={key}>
                {words}
              </Select.Item>
            ))}
          </Select.Content>
        </Select>
      )}
    </Field>
  )
}
