import type { OwnStockAlert } from "#contract/demand"
import { isUsed, type Product, type Variant } from "#contract/product"
import { useQuery } from "@tanstack/react-query"
import { BellRing, Check } from "lucide-react"
import { useState, type ReactNode } from "react"
import { useAccount } from "~/features/account/session/use-account"
import { browserApi } from "~/lib/api"
import { useStoredValue } from "~/lib/stored-value"
import { useLazyModule } from "~/lib/use-lazy-module"
import { Button } from "~/ui/button"
import { ALERTS_API, storedAlerts, WAITING_KEY } from "./stored-alerts"

const loadSheet = (): Promise<typeof import("./alert-sheet")> => import("./alert-sheet")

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
    queryFn: () => browserApi<{ waiting: boolean }>(`${ALERTS_API}/${key}`),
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
    queryFn: () => browserApi<{ alerts: OwnStockAlert[] }>(ALERTS_API),
    enabled: account?.role === "customer",
  })
  return stored ?? data?.alerts.find(({ variant_id }) => variant_id === variantId)?.key
}

function AlertButton(props: StockAlertProps & { waitingKey: string | undefined }): ReactNode {
  const [open, setOpen] = useState(false)
  const sheet = useLazyModule(loadSheet, open)
  const Icon = props.waitingKey ? Check : BellRing
  return (
    <>
      <Button variant="soft" size="large" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon className="size-4.5" />
        {props.waitingKey ? "You are on the waiting list" : "Tell me when it's back"}
      </Button>
      {open && sheet && <sheet.AlertSheet {...props} onClose={() => setOpen(false)} />}
    </>
  )
}
