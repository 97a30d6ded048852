import { formatRupees } from "#contract/money"
import type { Product, Variant } from "#contract/product"
import type { ReactNode } from "react"
import { ChoiceRow } from "~/ui/choice-row"
import { alternatives, type Aspect } from "./alternatives"

const LEGENDS: Record<Aspect, string> = {
  configuration: "Available Configurations",
  color: "Color",
}

interface AlternativeListProps {
  aspect: Aspect
  product: Product
  chosen: Variant
  onChoose: (variantId: string) => void
}

export function AlternativeList({
  aspect,
  product,
  chosen,
  onChoose,
}: AlternativeListProps): ReactNode {
  const choices = alternatives(product.variants, chosen, aspect)
  if (choices.length === 0) return null
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="mb-2 text-sm font-semibold">{LEGENDS[aspect]}</legend>
      {choices.map(({ label, variant }) => (
        <ChoiceRow
          key={label}
          name={aspect}
          checked={variant === chosen}
          disabled={!variant.available}
          onChange={() => onChoose(variant.id)}
          aside={describeOffer(variant, chosen, aspect)}
        >
          {aspect === "color" && (
            <span
              style={{ background: product.colors.find(({ name }) => name === label)?.hex }}
              className="me-2 inline-block size-4 rounded-full border border-line-strong align-text-bottom"
            />
          )}
          <bdi>{label}</bdi>
        </ChoiceRow>
      ))}
    </fieldset>
  )
}

function describeOffer(variant: Variant, chosen: Variant, aspect: Aspect): string | null {
  if (!variant.available) return "Sold out"
  if (aspect === "configuration" || chosen.configuration === null)
    return formatRupees(variant.price)
  if (variant.configuration !== chosen.configuration) return "In another configuration"
  return variant.price === chosen.price ? null : formatRupees(variant.price)
}
