import { Trash2 } from "lucide-react"
import type { ReactNode } from "react"
import { DESK_FIELD_LENGTHS } from "#contract/desk"
import { MAX_LINE_QUANTITY } from "#contract/limits"
import type { PromotionQuote } from "#contract/promotions"
import { useField } from "~/lib/form"
import { AmountField, rupeesIn } from "~/staff/amounts"
import { IconButton } from "~/ui/button"
import { CheckField } from "~/ui/choices"
import { Field } from "~/ui/form"
import { Picture } from "~/ui/picture"
import { Stepper } from "~/ui/stepper"
import { BelowCost } from "./below-cost"
import { FieldGroup } from "./fields"
import { subtotalOf, withLine, type TypedLine, type TypedPricing } from "./pricing"
import { ProductPicker } from "./product-picker"
import { PromotionFields } from "./promotions"

interface PricingFieldsProps {
  pricing: TypedPricing
  offered: PromotionQuote
  /** Leaves out the choice of delivery. */
  atCounter?: boolean
}

export function PricingFields({ pricing, offered, atCounter }: PricingFieldsProps): ReactNode {
  const items = useField<TypedLine[]>(
    "items",
    (lines) => lines.length === 0 && "An order needs at least one product.",
  )
  const { value: pickup, onChange: setPickup } = useField<boolean>("pickup")
  const share =
    1 -
    (rupeesIn(pricing.discount) + (pricing.promotions ? offered.discount : 0)) /
      (subtotalOf(pricing) || 1)
  return (
    <>
      <FieldGroup title="Items">
        <LineFields lines={items.value} onChange={items.onChange} />
        <ProductPicker
          lines={items.value}
          error={items.error}
          onPick={(line) => items.onChange(withLine(items.value, line))}
        />
      </FieldGroup>
      <FieldGroup title="Charges">
        <div className="grid grid-cols-2 gap-3">
          <AmountField
            label="Discount"
            placeholder="0"
            most={subtotalOf(pricing)}
            field="discount"
          />
          {!pickup && (
            <AmountField label="Delivery charge" placeholder="0" field="delivery_charge" />
          )}
        </div>
        {pricing.discount && (
          <Field
            field="discount_label"
            label="What it is for (the customer sees this)"
            placeholder="Regular customer"
            maxLength={DESK_FIELD_LENGTHS.discount_label}
          />
        )}
        <PromotionFields offered={offered} />
        <BelowCost
          lines={pricing.items.map((line) => ({
            ...line,
            cost: line.quantity * rupeesIn(line.unit_price) * share,
          }))}
        />
        {!atCounter && (
          <CheckField label="Picked up at the shop" checked={pickup} onCheck={setPickup} />
        )}
      </FieldGroup>
    </>
  )
}

interface LineFieldsProps {
  lines: TypedLine[]
  onChange: (lines: TypedLine[]) => void
}

function LineFields({ lines, onChange }: LineFieldsProps): ReactNode {
  const replace = (line: TypedLine, ...by: TypedLine[]): void =>
    onChange(lines.flatMap((each) => (each === line ? by : each)))

  if (lines.length === 0) return null
  return (
    <ul className="space-y-3">
      {lines.map((line, place) => (
        <li key={line.id ?? line.variant_id} className="rounded-md border border-line p-3">
          <div className="flex items-center gap-3">
            <Picture
              src={line.image}
              alt=""
              sizes="48px"
              className="size-12 shrink-0 rounded-sm bg-surface"
            />
            <p className="min-w-0 grow text-sm">
              <bdi className="block font-semibold">{line.title}</bdi>
              <bdi className="block text-muted">{line.choice}</bdi>
            </p>
            <IconButton
              icon={Trash2}
              label={`Remove ${line.title}`}
              className="-me-1 text-muted"
              onClick={() => replace(line)}
            />
          </div>
          <div className="mt-2 flex items-start gap-3">
            <AmountField
              label="Price each"
              required
              className="min-w-0 grow"
              field={`items.${place}.unit_price`}
            />
            <div className="mt-8">
              <Stepper
                title={line.title}
                quantity={line.quantity}
                most={MAX_LINE_QUANTITY}
                onChange={(quantity) => replace(line, { ...line, quantity })}
              />
            </div>
          </div>
        </li>
      ))}
    </ul>
  )
}
