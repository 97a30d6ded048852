import { useQuery } from "@tanstack/react-query"
import { BellRing, Check } from "lucide-react"
import { useState, type ReactNode } from "react"
import { t } from "#contract/language"
import { isUsed, type Product, type Variant } from "#contract/product"
import { useAccount } from "~/entities/session/account"
import { browserApi } from "~/lib/api"
import { useStoredValue } from "~/lib/stored-value"
import { useLazyModule } from "~/lib/use-lazy-module"
import { Button } from "~/ui/button"
import { storedAlerts, WAITING_KEY } from "./stored-alerts"

const loadDialog = (): Promise<typeof import("./stock-alert-dialog")> =>
  import("./stock-alert-dialog")

interface StockAlertProps {
  product: Product
  variant: Variant
}

export function StockAlert(props: StockAlertProps): ReactNode {
  const { variant } = props
  const key = useAlertKey(variant.id)
  // Staff take a number off the list once they have written to it.
  const { data } = useQuery({
    queryKey: [WAITING_KEY, key],
    queryFn: () => browserApi("GET /store/stock-alerts/{key}", { params: { key: key ?? "" } }),
    enabled: Boolean(key),
  })
  const waitingKey = data?.waiting ? key : undefined
  if (!waitingKey && (variant.available || isUsed(variant))) return null
  return <AlertButton {...props} waitingKey={waitingKey} />
}

/** The key that this browser holds, or else the one that the customer's account does. */
function useAlertKey(variantId: string): string | undefined {
  const stored = useStoredValue(storedAlerts)?.[variantId]
  const { account } = useAccount()
  const { data } = useQuery({
    queryKey: ["own-stock-alerts", account?.id],
    queryFn: () => browserApi("GET /store/stock-alerts"),
    enabled: account?.role === "customer",
  })
  return stored ?? data?.alerts.find(({ variant_id }) => variant_id === variantId)?.key
}

function AlertButton(props: StockAlertProps & { waitingKey: string | undefined }): ReactNode {
  const [open, setOpen] = useState(false)
  const dialog = useLazyModule(loadDialog, open)
  const Icon = props.waitingKey ? Check : BellRing
  return (
    <>
      <Button variant="soft" size="large" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon className="size-4.5" />
        {props.waitingKey ? t("You are on the waiting list") : t("Tell me when it's back")}
      </Button>
      {open && dialog && <dialog.AlertDialog {...props} onClose={() => setOpen(false)} />}
    </>
  )
}
