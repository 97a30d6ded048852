import { keepPreviousData } from "@tanstack/react-query"
import type { ReactNode } from "react"
import {
  MAX_CODE_LENGTH,
  NO_PROMOTIONS,
  type PromotionQuote,
  type PromotionRequest,
} from "#contract/promotions"
import { promotionRequestSchema } from "#contract/schemas/orders"
import { takenOff } from "~/entities/order/totals"
import { useDebounced } from "~/lib/browser"
import { useField, useTextField } from "~/lib/form"
import { rupeesIn } from "~/staff/amounts"
import { useStaffQuery } from "~/staff/queries"
import { ignoreEnter, TYPING_PAUSE_MS } from "~/staff/search-field"
import { CheckField } from "~/ui/choices"
import { TextField } from "~/ui/text-field"
import { readPricing, type TypedPricing } from "./pricing"
import { DESK_KEY } from "./queries"

/** What promotions take off what is typed. `order` is the one being edited. */
export function usePromotions(typed: TypedPricing, order?: { id: string }): PromotionQuote {
  const { code, delivery_charge } = readPricing({ ...typed, promotions: true })
  const items = typed.items.flatMap(({ variant_id, quantity, unit_price }) =>
    variant_id ? { variant_id, quantity, unit_price: rupeesIn(unit_price) } : [],
  )
  const asked = useDebounced(
    JSON.stringify({ order_id: order?.id, items, code, delivery_charge }),
    TYPING_PAUSE_MS,
  )
  const body = JSON.parse(asked) as PromotionRequest
  const { data } = useStaffQuery<{ promotions: PromotionQuote }>({
    queryKey: [DESK_KEY, "promotions", asked],
    read: (api) => api("POST /admin/chat-order-promotions", { body }),
    enabled: promotionRequestSchema.safeParse(body).success,
    placeholderData: keepPreviousData,
  })
  return data?.promotions ?? NO_PROMOTIONS
}

/** Shows nothing in a shop that has no promotions. */
export function PromotionFields({ offered }: { offered: PromotionQuote }): ReactNode {
  const { value: applies, onChange } = useField<boolean>("promotions")
  const problem = applies ? offered.code_problem?.message : undefined
  const code = useTextField("code")
  const { discount, delivery_discount, discount_label, takes_code } = offered
  const off = discount + delivery_discount
  return (
    <>
      {(takes_code || code.value || code.error) && (
        <TextField
          label="Discount code"
          placeholder="Optional"
          autoCapitalize="characters"
          autoComplete="off"
          maxLength={MAX_CODE_LENGTH}
          onKeyDown={ignoreEnter}
          {...code}
          error={code.error ?? (code.value ? problem : undefined)}
        />
      )}
      {(discount_label ?? !applies) && (
        <CheckField
          label="Apply promotions"
          hint={
            discount_label ? `${discount_label}${off > 0 ? `: ${takenOff(off)}` : ""}` : undefined
          }
          checked={applies}
          onCheck={onChange}
        />
      )}
    </>
  )
}
