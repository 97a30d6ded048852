import { keepPreviousData, useQuery } from "@tanstack/react-query"
import { Plus } from "lucide-react"
import { useState, type ReactNode } from "react"
import { t } from "#contract/language"
import { MAX_SEARCH_LENGTH } from "#contract/limits"
import { formatRupees } from "#contract/money"
import { catalogQuery } from "~/entities/product/queries"
import { findVariant, picturesOf } from "~/entities/product/variants"
import { useDebounced } from "~/lib/browser"
import { useBackToClose } from "~/lib/use-back-to-close"
import { Dialog } from "~/ui/dialog"
import { LoadingRows, RetryNotice } from "~/ui/loading"
import { Picture } from "~/ui/picture"
import { TextField } from "~/ui/text-field"
import type { Column } from "./columns"

const TYPING_PAUSE_MS = 150
const SHOWN = 8

/** How far from the first phone's price a suggestion may be. */
const NEAR = 0.25

interface PhonePickerProps {
  columns: Column[]
  onPick: (column: Column) => void
  onClose: () => void
}

export function PhonePicker({ columns, onPick, onClose }: PhonePickerProps): ReactNode {
  const { dismiss, dismissThen } = useBackToClose(onClose)
  const [text, setText] = useState("")
  const q = useDebounced(text.trim(), TYPING_PAUSE_MS)
  const price = q ? undefined : columns[0]?.variant.price
  const near = price && {
    min_price: Math.round(price * (1 - NEAR)),
    max_price: Math.round(price * (1 + NEAR)),
  }
  const { data, isError, refetch } = useQuery({
    ...catalogQuery({ category: "phone", q, limit: SHOWN + columns.length, ...near }),
    placeholderData: keepPreviousData,
  })
  const offered = data?.products.filter(
    ({ id }) => q || columns.every(({ product }) => product.id !== id),
  )

  return (
    <Dialog title={t("Add a phone")} onClose={dismiss}>
      <TextField
        type="search"
        label={t("Search phones")}
        labelHidden
        placeholder={t("Search phones")}
        maxLength={MAX_SEARCH_LENGTH}
        value={text}
        onText={setText}
      />
      <div className="mt-3 min-h-80">
        {isError && <RetryNotice title={t("Could not load the phones")} onRetry={refetch} />}
        {!offered && !isError && <LoadingRows label={t("Loading phones...")} />}
        {offered && (
          <p role="status" className="text-sm text-muted">
            {offered.length > 0
              ? near && t("At a similar price")
              : q
                ? t("No phone matches that.")
                : t("Type a phone’s name.")}
          </p>
        )}
        <ul className="divide-y divide-line">
          {offered?.slice(0, SHOWN).map((product) => {
            const variant = findVariant(product, product.variant_id)
            return (
              <li key={product.id}>
                <button
                  type="button"
                  className="flex w-full items-center gap-3 py-2 text-start text-sm"
                  onClick={() => dismissThen(() => onPick({ product, variant }))}
                >
                  <Picture
                    src={picturesOf(product, variant)[0]}
                    alt=""
                    sizes="48px"
                    className="size-12 shrink-0"
                  />
                  <span className="min-w-0 grow">
                    <bdi className="block font-semibold">{product.title}</bdi>{" "}
                    <span className="text-muted">{formatRupees(variant.price)}</span>
                  </span>
                  <Plus className="size-5 shrink-0 text-accent" />
                </button>
              </li>
            )
          })}
        </ul>
      </div>
    </Dialog>
  )
}
