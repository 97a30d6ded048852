import { useMutation, useQueryClient } from "@tanstack/react-query"
import { useState, type ReactNode } from "react"
import { v4 as uuid } from "uuid"
import { DEMAND_DAYS, type NewStockAlert } from "#contract/demand"
import { t } from "#contract/language"
import { describeVariant, type Product, type Variant } from "#contract/product"
import { stockAlertSchema } from "#contract/schemas/customer"
import { detailProps, storedPreferences } from "~/entities/order/customer-details"
import { browserApi, timeoutSignal } from "~/lib/api"
import { useSchemaForm } from "~/lib/form"
import { useBackToClose } from "~/lib/use-back-to-close"
import { Field, FormDialog } from "~/ui/form"
import { describeFailure, showToast } from "~/ui/toast"
import { keepAlertKey, storedAlerts, WAITING_KEY } from "./stored-alerts"

interface AlertDialogProps {
  product: Product
  variant: Variant
  /** Set if the shopper's number is on the list. */
  waitingKey: string | undefined
  onClose: () => void
}

export function AlertDialog({
  product,
  variant,
  waitingKey,
  onClose,
}: AlertDialogProps): ReactNode {
  const { dismiss, dismissThen } = useBackToClose(onClose)
  const client = useQueryClient()
  const [withdrawing] = useState(Boolean(waitingKey))
  const [key] = useState(() => waitingKey ?? storedAlerts.get()[variant.id] ?? uuid())
  const form = useSchemaForm({
    schema: stockAlertSchema,
    defaultValues: {
      key,
      variant_id: variant.id,
      phone: storedPreferences.get().details.phone ?? "",
    },
  })
  const { mutate, isPending, error } = useMutation({
    mutationFn(body: NewStockAlert) {
      const signal = timeoutSignal()
      if (withdrawing)
        return browserApi("DELETE /store/stock-alerts/{key}", { params: { key }, signal })
      // Kept first, so that the number can be withdrawn even if the answer is lost.
      keepAlertKey(variant.id, key)
      return browserApi("POST /store/stock-alerts", { body, signal })
    },
    onError: (refused) => void form.showIssues(refused),
    async onSuccess() {
      await client.cancelQueries({ queryKey: [WAITING_KEY, key] })
      // A withdrawal can take the button away, and this sheet with it.
      await new Promise<void>(dismissThen)
      client.setQueryData([WAITING_KEY, key], { waiting: !withdrawing })
      if (withdrawing) keepAlertKey(variant.id, undefined)
      const title = withdrawing ? t("Your number is withdrawn") : t("We will tell you on WhatsApp")
      showToast({ tone: "success", title })
    },
  })

  return (
    <FormDialog
      title={withdrawing ? t("On the waiting list") : t("Tell me when it's back")}
      onClose={dismiss}
      action={withdrawing ? t("Withdraw My Number") : t("Tell Me")}
      variant={withdrawing ? "secondary" : "primary"}
      busyLabel={t("Sending...")}
      busy={isPending}
      form={form}
      onSubmit={mutate}
    >
      <p dir="auto" className="font-medium">
        {describeVariant(product, variant)}
      </p>
      {!withdrawing && (
        <Field field="phone" {...detailProps("phone")} label={t("WhatsApp number")} />
      )}
      <p className="text-sm text-muted">
        {t(
          "The shop uses your number for one WhatsApp message, when this is back. It keeps the number for {count} days at most, and you can withdraw it here at any time.",
          { count: DEMAND_DAYS },
        )}
      </p>
      {error && !form.formState.errors.phone && (
        <p role="alert" className="text-sm text-danger">
          {describeFailure(error)}
        </p>
      )}
    </FormDialog>
  )
}
