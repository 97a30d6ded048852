import type { CustomerDetails } from "#contract/checkout"
import { useState, type ReactNode } from "react"
import type { DetailName } from "~/features/checkout/tidy-details"
import { DetailField } from "~/features/shop/detail-field"
import { usePhone } from "~/features/shop/use-phone"
import { useMistake } from "../../use-mistake"

interface CustomerFieldsProps {
  asked: DetailName[]
  details: CustomerDetails
  /** Makes a phone and an address required. */
  byCourier?: boolean
  onChange: (change: CustomerDetails) => void
}

export function CustomerFields(props: CustomerFieldsProps): ReactNode {
  const { asked, details, byCourier, onChange } = props
  const [refused, setRefused] = useState(false)
  const lacks = (name: DetailName): boolean => Boolean(byCourier) && !details[name]?.trim()
  const { error } = usePhone(details.phone?.trim())
  const checks = {
    phone: useMistake(lacks("phone") ? "A courier needs a phone number." : error),
    address: {
      required: byCourier,
      error: refused && lacks("address") ? "A courier needs an address." : undefined,
      onInvalid: () => setRefused(true),
    },
  }
  return (
    <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
      {asked.map((name) => (
        <DetailField
          key={name}
          name={name}
          // The browser would offer the staff member's own.
          autoComplete="off"
          value={details[name] ?? ""}
          onText={(text) => onChange({ [name]: text })}
          {...((name === "phone" || name === "address") && checks[name])}
        />
      ))}
    </div>
  )
}
