import type { Product, Variant } from "#contract/product"
import { clsx } from "clsx"
import { useId, type ReactNode } from "react"
import { chipClass, Choice } from "~/ui/chip"
import { ColorFace, ConfigurationFace, PlainFace } from "./choice-faces"
import { choiceGroups, type ChoiceGroup } from "./choices"

interface VariantPickerProps {
  product: Product
  variant: Variant
  onChoose: (variant: Variant) => void
}

const FACE_CLASSES: Record<ChoiceGroup["kind"], (selected: boolean) => string> = {
  other: chipClass,
  color: (selected) =>
    clsx(
      "grid size-11 place-items-center rounded-full border-2",
      selected ? "border-accent" : "border-white",
    ),
  memory: (selected) =>
    clsx(
      "flex min-h-13 items-center justify-between gap-3 rounded-md border px-4 py-2 text-sm",
      selected ? "border-accent bg-accent-soft ring-1 ring-accent" : "border-line",
    ),
}

export function VariantPicker({ product, variant, onChoose }: VariantPickerProps): ReactNode {
  const id = useId()
  const groups = choiceGroups(product, variant)
  // The colour comes first, so that on a phone it stays beside the picture that it changes.
  const colorFirst = [
    ...groups.filter(({ kind }) => kind === "color"),
    ...groups.filter(({ kind }) => kind !== "color"),
  ]

  return colorFirst.map(({ kind, name, choices }) => (
    <fieldset key={kind + name} className="min-w-0">
      <legend className="mb-2 max-w-full text-sm font-semibold">
        <bdi>{name}</bdi>
        {kind === "color" && <bdi className="ms-2 font-normal text-muted"> {variant.color}</bdi>}
      </legend>
      <div className={kind === "memory" ? "grid gap-2" : "flex flex-wrap gap-2"}>
        {choices.map((choice) => (
          <Choice
            key={choice.value}
            type="radio"
            name={id + kind + name}
            checked={choice.selected}
            onChange={() => onChoose(choice.variant)}
            className={FACE_CLASSES[kind](choice.selected)}
          >
            {kind === "memory" && <ConfigurationFace choice={choice} />}
            {kind === "other" && <PlainFace choice={choice} />}
            {kind === "color" && (
              <ColorFace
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
