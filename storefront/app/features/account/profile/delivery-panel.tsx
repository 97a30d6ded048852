import type { DeliveryDetails } from "#contract/account"
import { useRef, useState, type ReactNode } from "react"
import { DetailField } from "~/features/shop/detail-field"
import { usePhone } from "~/features/shop/use-phone"
import { Form } from "~/ui/form"
import { Panel } from "~/ui/panel"
import { useProfileUpdate } from "./use-profile-update"

const NAMES = ["phone", "city", "address"] as const

export function DeliveryPanel({ saved }: { saved: DeliveryDetails }): ReactNode {
  const [typed, setTyped] = useState<DeliveryDetails>({})
  const [refusedPhone, setRefusedPhone] = useState<string>()
  const delivery = { ...saved, ...typed }
  const phone = usePhone(delivery.phone?.trim())
  const phoneField = useRef<HTMLInputElement>(null)
  const update = useProfileUpdate("Delivery details saved")

  function save(): void {
    if (!phone.error) return update.mutate({ delivery }, { onSuccess: () => setTyped({}) })
    setRefusedPhone(delivery.phone)
    phoneField.current?.focus()
  }

  const error = refusedPhone === delivery.phone ? phone.error : undefined
  return (
    <Panel title="Delivery details">
      <p className="-mt-3 mb-4 text-sm text-muted">These and your name fill in the checkout.</p>
      <Form
        action="Save Details"
        busyLabel="Saving..."
        busy={update.isPending}
        variant="soft"
        onSubmit={save}
      >
        {NAMES.map((name) => (
          <DetailField
            key={name}
            {...(name === "phone" && { inputRef: phoneField, error })}
            name={name}
            value={delivery[name] ?? ""}
            onText={(text) => setTyped({ ...typed, [name]: text })}
          />
        ))}
      </Form>
    </Panel>
  )
}
