import { DEMAND_DAYS, type NewStockAlert } from "#contract/demand"
import { describeVariant, type Product, type Variant } from "#contract/product"
import { useMutation, useQueryClient } from "@tanstack/react-query"
import { useState, type ReactNode } from "react"
import { v4 as uuid } from "uuid"
import { storedPreferences } from "~/features/checkout/stored-preferences"
import { DetailField } from "~/features/shop/detail-field"
import { browserApi } from "~/lib/api"
import { deadline } from "~/lib/deadline"
import { describeFailure } from "~/ui/failure-toast"
import { FormSheet } from "~/ui/form-sheet"
import { showToast } from "~/ui/toast"
import { ALERTS_API, keepAlertKey, storedAlerts, WAITING_KEY } from "./stored-alerts"

interface AlertSheetProps {
  product: Product
  variant: Variant
  /** Set if the shopper's number is on the list. */
  waitingKey: string | undefined
  onClose: () => void
}

export function AlertSheet({ product, variant, waitingKey, onClose }: AlertSheetProps): ReactNode {
  const client = useQueryClient()
  const [withdrawing] = useState(Boolean(waitingKey))
  const [key] = useState(() => waitingKey ?? storedAlerts.get()[variant.id] ?? uuid())
  const [phone, setPhone] = useState(() => storedPreferences.get().details.phone ?? "")
  const { mutate, isPending, error, reset } = useMutation({
    mutationFn() {
      const signal = deadline()
      if (withdrawing) return browserApi(`${ALERTS_API}/${key}`, { method: "DELETE", signal })
      // Kept first, so that the number can be withdrawn even if the answer is lost.
      keepAlertKey(variant.id, key)
      const body: NewStockAlert = { key, variant_id: variant.id, phone }
      return browserApi(ALERTS_API, { method: "POST", body, signal })
    },
    async onSuccess() {
      await client.cancelQueries({ queryKey: [WAITING_KEY, key] })
      client.setQueryData([WAITING_KEY, key], { waiting: !withdrawing })
      if (withdrawing) keepAlertKey(variant.id, undefined)
      const title = withdrawing ? "Your number is withdrawn" : "We will tell you on WhatsApp"
      showToast({ tone: "success", title })
      onClose()
    },
  })
  const failure = error ? describeFailure(error).replace(/^phone: /, "") : undefined

  return (
    <FormSheet
      title={withdrawing ? "On the waiting list" : "Tell me when it's back"}
      onClose={onClose}
      action={withdrawing ? "Withdraw My Number" : "Tell Me"}
      variant={withdrawing ? "secondary" : "primary"}
      busyLabel="Sending..."
      busy={isPending}
      onSubmit={mutate}
    >
      <p dir="auto" className="font-medium">
        {describeVariant(product, variant)}
      </p>
      {!withdrawing && (
        <DetailField
          name="phone"
          value={phone}
          error={failure}
          onText={(text) => {
            setPhone(text)
            reset()
          }}
          label="WhatsApp number"
        />
      )}
      <p className="text-sm text-muted">
        The shop uses your number for one WhatsApp message, when this is back. It keeps the number
        for {DEMAND_DAYS} days at most, and you can withdraw it here at any time.
      </p>
      {withdrawing && failure && (
        <p role="alert" className="text-sm text-danger">
          {failure}
        </p>
      )}
    </FormSheet>
  )
}
