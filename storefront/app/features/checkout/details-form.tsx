import { useState, type ReactNode, type Ref } from "react"
import type { CustomerDetails } from "#contract/checkout"
import { t } from "#contract/language"
import {
  askedDetails,
  changePreferences,
  detailProps,
  storedPreferences,
  type DetailName,
} from "~/entities/order/customer-details"
import { describeCharge } from "~/entities/order/totals"
import { useAccount } from "~/entities/session/account"

import { useShop } from "~/entities/shop/shop"
import { Button } from "~/ui/button"
import { ChoiceRow } from "~/ui/choices"
import { Panel } from "~/ui/panel"
import { TextField } from "~/ui/text-field"

function DeliveryChoice({ pickup }: { pickup: boolean }): ReactNode {
  const shop = useShop()
  if (!shop.pickup) return null
  return (
    <div
      role="radiogroup"
      aria-label={t("Delivery or pickup")}
      className="mt-4 grid gap-2 sm:grid-cols-2"
    >
      <ChoiceRow
        name="pickup"
        checked={!pickup}
        onChange={() => changePreferences({ pickup: false })}
        aside={describeCharge(shop.delivery_charge)}
      >
        {t("Deliver to me")}
      </ChoiceRow>
      <ChoiceRow
        name="pickup"
        checked={pickup}
        onChange={() => changePreferences({ pickup: true })}
        aside={describeCharge(0)}
      >
        {t("Pick up at the shop")}
      </ChoiceRow>
    </div>
  )
}

interface DetailsFormProps {
  details: CustomerDetails
  pickup: boolean
  phoneField: Ref<HTMLInputElement>
  phoneError: string | undefined
}

export function DetailsForm({
  details,
  pickup,
  phoneField,
  phoneError,
}: DetailsFormProps): ReactNode {
  const [typingIn, setTypingIn] = useState<DetailName>()
  const fromProfile = useAccount().account?.role === "customer"
  const asked = askedDetails(pickup)

  // Every number is wrong until its last digit.
  const error = typingIn === "phone" ? undefined : phoneError

  function type(name: DetailName, text: string): void {
    setTypingIn(name)
    changePreferences({ details: { ...storedPreferences.get().details, [name]: text } })
  }

  return (
    <Panel title={t("Your details")}>
      <p className="-mt-3 text-sm text-muted">
        {pickup
          ? t("Add your name to save time, or tell us in the chat.")
          : t("Add your name and address to save time, or tell us in the chat.")}
      </p>
      <DeliveryChoice pickup={pickup} />
      <div className="mt-4 grid grid-cols-1 gap-4 sm:grid-cols-2">
        {asked.map((name) => (
          <TextField
            key={name}
            {...(name === "phone" && { inputRef: phoneField, error })}
            {...detailProps(name)}
            value={details[name] ?? ""}
            onText={(text) => type(name, text)}
            onBlur={() => setTypingIn(undefined)}
          />
        ))}
      </div>
      <div className="mt-2 -mb-2 flex items-center justify-between gap-3">
        <p className="text-xs text-muted">
          {fromProfile
            ? t("Changes here leave your profile as it is.")
            : t("Remembered in this browser for next time.")}
        </p>
        <Button
          variant="ghost"
          size="compact"
          className="-me-2 shrink-0"
          onClick={() => changePreferences({ details: {} })}
        >
          {fromProfile ? t("Use My Profile") : t("Forget Them")}
        </Button>
      </div>
    </Panel>
  )
}
