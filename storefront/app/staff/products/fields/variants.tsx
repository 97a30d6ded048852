import type { ReactNode } from "react"
import { formatRupees } from "#contract/money"
import { CONDITION_LABELS, PTA_LABELS } from "#contract/product"
import { PRODUCT_FIELD_LENGTHS } from "#contract/product-form"
import { warrantyLength } from "#contract/warranty"
import { countOf } from "~/lib/count-of"
import {
  earlierPriceError,
  priceError,
  RupeeField,
  stockError,
  wholeNumberIn,
} from "~/staff/amounts"
import { Button } from "~/ui/button"
import { CheckField } from "~/ui/choices"
import { SelectField } from "~/ui/select-field"
import { TextField, type TextFieldProps } from "~/ui/text-field"
import {
  addVariant,
  at,
  everyVariant,
  nameVariantKey,
  removeVariants,
  setVariantValues,
  shared,
  variantKeysOf,
  type DraftVariant,
  type Selection,
  type VariantKey,
  type VariantValues,
} from "../draft/draft"
import { detailsError, hasOwnError } from "../draft/errors"
import { Fold, type DraftProps } from "./section"

const VARIES = "Varies"

/** Short enough for half of a phone's width. */
const PTA_CHOICES = { ...PTA_LABELS, approved: "Approved" }

/** A field stands for all of the selected variants, and leaves them be until it is changed. */
interface VariantProps extends DraftProps {
  selected: Selection
}

type Bound = Pick<TextFieldProps, "placeholder" | "error"> & {
  value: string
  onText: (text: string) => void
}

function bind(
  { draft, edit, checked, selected }: VariantProps,
  field: Exclude<keyof VariantValues, "sold_out">,
  errorIn?: (text: string) => string | undefined,
): Bound {
  const value = shared(draft.variants.filter(selected), field)
  return {
    value: value ?? "",
    ...(value === undefined && { placeholder: VARIES }),
    error: checked && value !== undefined ? errorIn?.(value) : undefined,
    onText: (text) => edit((old) => setVariantValues(old, selected, { [field]: text })),
  }
}

type PriceFieldProps = VariantProps & Partial<Omit<TextFieldProps, keyof VariantProps | "value">>

export function PriceField(props: PriceFieldProps): ReactNode {
  const { draft, edit, checked, selected, ...field } = props
  return <RupeeField label="Price (PKR)" {...field} {...bind(props, "price", priceError)} />
}

export function VariantFields(props: VariantProps): ReactNode {
  const several = props.draft.variants.filter(props.selected).length > 1
  const warranty = bind(props, "warranty")
  const length = warrantyLength(warranty.value)
  return (
    <div className="grid grid-cols-2 gap-x-2 gap-y-3">
      <ListedField label="PTA Status" labels={PTA_CHOICES} {...bind(props, "pta_status")} />
      <ListedField label="Condition" labels={CONDITION_LABELS} {...bind(props, "condition")} />
      <TextField
        label={several ? "Stock of Each" : "Stock"}
        inputMode="numeric"
        autoComplete="off"
        placeholder="Not counted"
        {...bind(props, "stock", stockError)}
      />
      <RupeeField label="Earlier Price" {...bind(props, "earlier_price", earlierPriceError)} />
      <TextField
        label="Warranty"
        maxLength={PRODUCT_FIELD_LENGTHS.warranty}
        className="col-span-2"
        {...warranty}
        hint={
          length &&
          `Receipts show its last day, ${countOf(length.count, length.unit)} from delivery.`
        }
      />
    </div>
  )
}

function ListedField(props: Bound & { label: string; labels: Record<string, string> }): ReactNode {
  const { label, labels, value, placeholder: varies, onText } = props
  const choices: [string, string][] = [["", "Not set"], ...Object.entries(labels)]
  return (
    <SelectField
      label={label}
      value={varies ?? value}
      choices={varies ? [[varies, varies], ...choices] : choices}
      onChoose={onText}
    />
  )
}

/** What is set once for all variants, and under that each variant's own. */
export function VariantDetails(props: DraftProps): ReactNode {
  const { draft, checked } = props
  const places = variantKeysOf(draft)
  const mistaken = draft.variants.some(
    (variant) => detailsError(variant) ?? hasOwnError(draft, variant),
  )
  return (
    <Fold
      title="Stock, PTA and Warranty"
      summary={summarize(draft.variants) || "Also condition and earlier price"}
      needed={checked && mistaken}
    >
      <VariantFields {...props} selected={everyVariant} />
      {places.length > 1 && (
        <>
          <p className="mt-1 text-sm text-muted">Or set each variant apart:</p>
          {places.map((place) => (
            <OneVariant key={`${place.configuration} ${place.color}`} {...props} place={place} />
          ))}
        </>
      )}
    </Fold>
  )
}

function OneVariant({ place, ...props }: DraftProps & { place: VariantKey }): ReactNode {
  const { draft, edit, checked } = props
  const selected = at(place)
  const variant = draft.variants.find(selected)
  const price = variant && wholeNumberIn(variant.price)
  const summary = variant && [price && formatRupees(price), summarize([variant])]
  return (
    <Fold
      title={nameVariantKey(draft, place) || "Unnamed"}
      summary={summary?.filter(Boolean).join(" · ") ?? "Not offered"}
      needed={checked && variant && hasOwnError(draft, variant)}
    >
      {variant && (
        <>
          <PriceField {...props} selected={selected} />
          <VariantFields {...props} selected={selected} />
          <CheckField
            label="Sold Out"
            checked={variant.sold_out}
            onCheck={(sold_out) => edit((old) => setVariantValues(old, selected, { sold_out }))}
          />
        </>
      )}
      <Button
        variant="outline"
        disabled={variant && draft.variants.length === 1}
        onClick={() =>
          edit((old) => (variant ? removeVariants(old, selected) : addVariant(old, place)))
        }
      >
        {variant ? "Stop Offering It" : "Offer It"}
      </Button>
    </Fold>
  )
}

function summarize(variants: DraftVariant[]): string {
  const pta = shared(variants, "pta_status")
  const condition = shared(variants, "condition")
  const counts = variants.flatMap(({ stock }) => wholeNumberIn(stock) ?? [])
  return [
    shared(variants, "sold_out") && "Sold out",
    counts.length > 0 && `${counts.reduce((sum, count) => sum + count)} in stock`,
    pta && PTA_LABELS[pta],
    condition && CONDITION_LABELS[condition],
    shared(variants, "warranty"),
  ]
    .filter(Boolean)
    .join(" · ")
}
