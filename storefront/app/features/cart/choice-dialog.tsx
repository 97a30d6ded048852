import { useQuery } from "@tanstack/react-query"
import { PackageX, WifiOff } from "lucide-react"
import { useState, type ReactNode } from "react"
import { t } from "#contract/language"
import { formatRupees } from "#contract/money"
import type { Product, Variant } from "#contract/product"
import { cartLine, type CartLine } from "~/entities/cart/cart"
import { changeLine } from "~/entities/cart/edits"
import { productQuery } from "~/entities/product/queries"
import { statusOf } from "~/lib/api"
import { useBackToClose } from "~/lib/use-back-to-close"
import { Button } from "~/ui/button"
import { ChoiceRow } from "~/ui/choices"
import { Dialog } from "~/ui/dialog"
import { EmptyState } from "~/ui/empty-state"

interface ChoiceDialogProps {
  line: CartLine
  handle: string
  onClose: () => void
}

export function ChoiceDialog({ line, handle, ...props }: ChoiceDialogProps): ReactNode {
  const onClose = useBackToClose(props.onClose).dismiss
  const [chosenId, setChosenId] = useState(line.variant_id)
  const { data: product, error, refetch } = useQuery({ ...productQuery(handle), staleTime: 0 })
  const chosen = product?.variants.find(({ id }) => id === chosenId) ?? product?.variants[0]

  if (!product || !chosen) {
    return (
      <Dialog title={line.title} onClose={onClose}>
        <NoChoices error={error} onRetry={() => void refetch()} onClose={onClose} />
      </Dialog>
    )
  }

  const update = (): void => {
    changeLine(line, cartLine(product, chosen, line.quantity))
    onClose()
  }
  const footer = (
    <Button size="large" className="w-full" disabled={!chosen.available} onClick={update}>
      {chosen.available ? t("Update Cart") : t("Sold out")}
    </Button>
  )
  return (
    <Dialog title={line.title} onClose={onClose} footer={footer}>
      <div className="space-y-5">
        <AlternativeList
          aspect="configuration"
          product={product}
          chosen={chosen}
          onChoose={setChosenId}
        />
        <AlternativeList aspect="color" product={product} chosen={chosen} onChoose={setChosenId} />
      </div>
    </Dialog>
  )
}

interface NoChoicesProps {
  error: Error | null
  onRetry: () => void
  onClose: () => void
}

function NoChoices({ error, onRetry, onClose }: NoChoicesProps): ReactNode {
  if (!error) {
    return (
      <p role="status" className="py-24 text-center text-muted">
        {t("Loading the choices...")}
      </p>
    )
  }
  return statusOf(error) === 404 ? (
    <EmptyState
      icon={PackageX}
      title={t("No longer sold")}
      description={t("The shop has no other choice of it.")}
    >
      <Button onClick={onClose}>{t("Back to Cart")}</Button>
    </EmptyState>
  ) : (
    <EmptyState
      icon={WifiOff}
      title={t("The choices didn’t load")}
      description={t("Check your connection.")}
    >
      <Button onClick={onRetry}>{t("Try Again")}</Button>
    </EmptyState>
  )
}

const LEGENDS: Record<Aspect, string> = {
  configuration: /* i18n */ "Available Configurations",
  color: /* i18n */ "Color",
}

interface AlternativeListProps {
  aspect: Aspect
  product: Product
  chosen: Variant
  onChoose: (variantId: string) => void
}

function AlternativeList({ aspect, product, chosen, onChoose }: AlternativeListProps): ReactNode {
  const choices = alternatives(product.variants, chosen, aspect)
  if (choices.length === 0) return null
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="mb-2 text-sm font-semibold">{t(LEGENDS[aspect])}</legend>
      {choices.map(({ label, variant }) => (
        <ChoiceRow
          key={label}
          name={aspect}
          checked={variant === chosen}
          disabled={!variant.available}
          onChange={() => onChoose(variant.id)}
          aside={describeAlternative(variant, chosen, aspect)}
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

function describeAlternative(variant: Variant, chosen: Variant, aspect: Aspect): string | null {
  if (!variant.available) return t("Sold out")
  if (aspect === "configuration" || chosen.configuration === null)
    return formatRupees(variant.price)
  if (variant.configuration !== chosen.configuration) return t("In another configuration")
  return variant.price === chosen.price ? null : formatRupees(variant.price)
}

export type Aspect = "configuration" | "color"

export interface Alternative {
  label: string
  /** Where choosing it leads. */
  variant: Variant
}

/**
 * Every configuration, or every colour. Each leads to a variant that can be bought if one can,
 * and keeps the rest of the present choice if that is to be had.
 */
export function alternatives(variants: Variant[], chosen: Variant, aspect: Aspect): Alternative[] {
  const other = aspect === "color" ? "configuration" : "color"
  const merit = (variant: Variant): number =>
    2 * Number(variant.available) + Number(variant[other] === chosen[other])

  const best = new Map<string, Variant>()
  for (const variant of variants) {
    const label = variant[aspect]
    if (label === null) continue
    const rival = best.get(label)
    if (!rival || merit(variant) > merit(rival)) best.set(label, variant)
  }
  return [...best].map(([label, variant]) => ({
    label,
    variant: label === chosen[aspect] ? chosen : variant,
  }))
}
