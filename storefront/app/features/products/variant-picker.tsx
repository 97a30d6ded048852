import { clsx } from "clsx"
import { useEffect, useEffectEvent, useId, type ReactNode } from "react"
import { t } from "#contract/language"
import { formatRupees } from "#contract/money"
import type { Product, Variant } from "#contract/product"
import { chipClass, Choice } from "~/ui/chip"
import { choiceGroups, withPicks, type ChoiceGroup, type VariantOption } from "./choices"

interface VariantPickerProps {
  product: Product
  variant: Variant
  /** Of the form that orders the variant. */
  formId?: string
  onChoose: (variant: Variant) => void
}

/** By the radio's own state, so that a tap shows before the script has come. */
const OPTION_CLASSES: Record<ChoiceGroup["kind"], string> = {
  other: `${chipClass(false)} peer-checked:border-accent peer-checked:bg-accent-soft peer-checked:text-accent-strong`,
  color:
    "grid size-11 place-items-center rounded-full border-2 border-white peer-checked:border-accent",
  memory:
    "flex min-h-13 items-center justify-between gap-3 rounded-md border border-line px-4 py-2 text-sm ring-accent peer-checked:border-accent peer-checked:bg-accent-soft peer-checked:ring-1",
}

export function VariantPicker({
  product,
  variant,
  formId,
  onChoose,
}: VariantPickerProps): ReactNode {
  const id = useId()
  const groups = choiceGroups(product, variant)
  // The colour comes first, so that on a phone it stays beside the picture that it changes.
  const colorFirst = [
    ...groups.filter(({ kind }) => kind === "color"),
    ...groups.filter(({ kind }) => kind !== "color"),
  ]

  const followEarlyTaps = useEffectEvent(() => {
    const checked = document.querySelectorAll<HTMLInputElement>(`input[name^="${id}"]:checked`)
    const chosen = withPicks(
      product,
      variant,
      Array.from(checked, ({ value }) => value),
    )
    if (chosen !== variant) onChoose(chosen)
  })
  useEffect(() => followEarlyTaps(), [])

  return colorFirst.map(({ kind, name, choices }) => (
    <fieldset key={kind + name} className="min-w-0">
      <legend className="mb-2 max-w-full text-sm font-semibold">
        <bdi>{t(name)}</bdi>
        {kind === "color" && (
          <span className="ms-2 font-normal text-muted">
            {" "}
            <bdi>{t(variant.color ?? "")}</bdi>
          </span>
        )}
      </legend>
      <div className={kind === "memory" ? "grid gap-2" : "flex flex-wrap gap-2"}>
        {choices.map((choice) => (
          <Choice
            key={choice.value}
            type="radio"
            name={id + kind + name}
            form={formId}
            value={choice.selected ? variant.id : choice.variant.id}
            checked={choice.selected}
            onChange={() => onChoose(choice.variant)}
            className={clsx(OPTION_CLASSES[kind], !choice.variant.available && "text-muted")}
          >
            {kind === "memory" && <ConfigurationLabel choice={choice} />}
            {kind === "other" && <PlainLabel choice={choice} />}
            {kind === "color" && (
              <ColorSwatch
                choice={choice}
                hex={product.colors.find((color) => color.name === choice.value)?.hex}
              />
            )}
          </Choice>
        ))}
      </div>
    </fieldset>
  ))
}

/** Why a choice isn't simply there to be had. */
function caveat({ variant, alsoChanges }: VariantOption): string | undefined {
  if (!variant.available) return t("Sold out")
  return alsoChanges.length > 0
    ? t("In {list}", { list: alsoChanges.map((value) => t(value)).join(", ") })
    : undefined
}

function ConfigurationLabel({ choice }: { choice: VariantOption }): ReactNode {
  const note = caveat(choice)
  return (
    <>
      <span className="min-w-0">
        <bdi className="font-semibold">{choice.value}</bdi>{" "}
        {note && <span className="block text-xs text-muted">{note}</span>}
      </span>{" "}
      <span className="shrink-0 tabular-nums">{formatRupees(choice.variant.price)}</span>
    </>
  )
}

function PlainLabel({ choice }: { choice: VariantOption }): ReactNode {
  const note = caveat(choice)
  return (
    <span className="min-w-0 py-1.5">
      <bdi>{t(choice.value)}</bdi> {note && <span className="text-xs text-muted">({note})</span>}
    </span>
  )
}

function ColorSwatch({ choice, hex }: { choice: VariantOption; hex?: string }): ReactNode {
  const note = caveat(choice)
  return (
    <>
      <span
        style={{ backgroundColor: hex }}
        className={clsx(
          "relative size-8 overflow-hidden rounded-full border border-line-strong",
          note && "border-dashed",
        )}
      >
        {!choice.variant.available && (
          <svg viewBox="0 0 32 32" aria-hidden>
            <path d="M32 0 0 32" strokeWidth="4" className="stroke-white" />
            <path d="M32 0 0 32" strokeWidth="1.5" className="stroke-ink" />
          </svg>
        )}
      </span>
      <span className="sr-only">{t(choice.value) + (note ? ` (${note})` : "")}</span>
    </>
  )
}
