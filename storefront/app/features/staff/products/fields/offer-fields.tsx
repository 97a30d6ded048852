import { CONDITION_LABELS, PTA_LABELS } from "#contract/product"
import { PRODUCT_FIELD_LENGTHS } from "#contract/product-form"
import type { ReactNode } from "react"
import { SelectField } from "~/ui/select-field"
import { TextField, type TextFieldProps } from "~/ui/text-field"
import { RupeeField } from "../../rupee-field"
import type { Offer, Selection } from "../draft/draft"
import { earlierPriceMistake, priceMistake, stockMistake } from "../draft/mistakes"
import { setOffer, shared } from "../draft/offers"
import type { DraftProps } from "./draft-props"

const VARIES = "Varies"

/** Short enough for half of a phone's width. */
const PTA_CHOICES = { ...PTA_LABELS, approved: "Approved" }

/** A field stands for all of the selected variants, and leaves them be until it is changed. */
interface OfferProps extends DraftProps {
  selected: Selection
}

type Bound = Pick<TextFieldProps, "placeholder" | "error"> & {
  value: string
  onText: (text: string) => void
}

function bind(
  { draft, edit, checked, selected }: OfferProps,
  field: Exclude<keyof Offer, "sold_out">,
  mistakeIn?: (text: string) => string | undefined,
): Bound {
  const value = shared(draft.variants.filter(selected), field)
  return {
    value: value ?? "",
    ...(value === undefined && { placeholder: VARIES }),
    error: checked && value !== undefined ? mistakeIn?.(value) : undefined,
    onText: (text) => edit((old) => setOffer(old, selected, { [field]: text })),
  }
}

type PriceFieldProps = OfferProps & Partial<Omit<TextFieldProps, keyof OfferProps | "value">>

export function PriceField(props: PriceFieldProps): ReactNode {
  const { draft, edit, checked, selected, ...field } = props
  return <RupeeField label="Price (PKR)" {...field} {...bind(props, "price", priceMistake)} />
}

export function TermsFields(props: OfferProps): ReactNode {
  const several = props.draft.variants.filter(props.selected).length > 1
  return (
    <div className="grid grid-cols-2 gap-x-2 gap-y-3">
      <ListedField label="PTA Status" labels={PTA_CHOICES} {...bind(props, "pta_status")} />
      <ListedField label="Condition" labels={CONDITION_LABELS} {...bind(props, "condition")} />
      <TextField
        label={several ? "Stock of Each" : "Stock"}
        inputMode="numeric"
        autoComplete="off"
        placeholder="Not counted"
        {...bind(props, "stock", stockMistake)}
      />
      <RupeeField label="Earlier Price" {...bind(props, "earlier_price", earlierPriceMistake)} />
      <TextField
        label="Warranty"
        maxLength={PRODUCT_FIELD_LENGTHS.warranty}
        className="col-span-2"
        {...bind(props, "warranty")}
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
