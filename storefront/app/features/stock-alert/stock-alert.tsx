import { isUsed, type Product, type Variant } from "#contract/product"
import { useQuery } from "@tanstack/react-query"
import { BellRing, Check } from "lucide-react"
import { useState, type ReactNode } from "react"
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
  const key = useStoredValue(storedAlerts)?.[variant.id]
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
