import { formatRupees } from "#contract/money"
import { CONDITION_LABELS, PTA_LABELS } from "#contract/product"
import type { ReactNode } from "react"
import { Button } from "~/ui/button"
import { CheckField } from "~/ui/check-field"
import { at, everyVariant, type DraftVariant, type Place } from "../draft/draft"
import { hasOwnMistake, termsMistake } from "../draft/mistakes"
import { addVariant, removeVariants, setOffer, shared } from "../draft/offers"
import { namePlace, placesOf } from "../draft/places"
import { wholeNumberIn } from "../draft/to-form"
import type { DraftProps } from "./draft-props"
import { PriceField, TermsFields } from "./offer-fields"
import { Fold } from "./section"

/** What is set once for all variants, and under that each variant's own. */
export function Terms(props: DraftProps): ReactNode {
  const { draft, checked } = props
  const places = placesOf(draft)
  const mistaken = draft.variants.some(
    (variant) => termsMistake(variant) ?? hasOwnMistake(draft, variant),
  )
  return (
    <Fold
      title="Stock, PTA and Warranty"
      summary={summarize(draft.variants) || "Also condition and earlier price"}
      needed={checked && mistaken}
    >
      <TermsFields {...props} selected={everyVariant} />
      {places.length > 1 && (
        <>
          <p className="mt-1 text-sm text-muted">Or set each variant apart:</p>
          {places.map((place) => (
            <VariantTerms key={`${place.configuration} ${place.color}`} {...props} place={place} />
          ))}
        </>
      )}
    </Fold>
  )
}

function VariantTerms({ place, ...props }: DraftProps & { place: Place }): ReactNode {
  const { draft, edit, checked } = props
  const selected = at(place)
  const variant = draft.variants.find(selected)
  const price = variant && wholeNumberIn(variant.price)
  const summary = variant && [price && formatRupees(price), summarize([variant])]
  return (
    <Fold
      title={namePlace(draft, place) || "Unnamed"}
      summary={summary?.filter(Boolean).join(" · ") ?? "Not offered"}
      needed={checked && variant && hasOwnMistake(draft, variant)}
    >
      {variant && (
        <>
          <PriceField {...props} selected={selected} />
          <TermsFields {...props} selected={selected} />
          <CheckField
            label="Sold Out"
            checked={variant.sold_out}
            onCheck={(sold_out) => edit((old) => setOffer(old, selected, { sold_out }))}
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
