import { clsx } from "clsx"
import { ChevronDown } from "lucide-react"
import { Fragment, useState, type ReactNode, type Ref } from "react"
import type { CustomerDetails } from "#contract/checkout"
import {
  askedDetails,
  changePreferences,
  detailProps,
  storedPreferences,
  type DetailName,
} from "~/entities/order/customer-details"
import { describeCharge } from "~/entities/order/totals"
import { useAccount } from "~/entities/session/account"
import { DeliveryTerms } from "~/entities/shop/delivery-terms"
import { useShop } from "~/entities/shop/shop"
import { Button } from "~/ui/button"
import { ChoiceRow } from "~/ui/choices"
import { Panel, PANEL_CLASS } from "~/ui/panel"
import { TextField } from "~/ui/text-field"

export function DeliveryChoice({ pickup }: { pickup: boolean }): ReactNode {
  const shop = useShop()
  return (
    <Panel title="Delivery and payment">
      {shop.pickup && (
        <div
          role="radiogroup"
          aria-label="Delivery or pickup"
          className="mb-5 grid gap-2 sm:grid-cols-2"
        >
          <ChoiceRow
            name="pickup"
            checked={!pickup}
            onChange={() => changePreferences({ pickup: false })}
            aside={describeCharge(shop.delivery_charge)}
          >
            Deliver to me
          </ChoiceRow>
          <ChoiceRow
            name="pickup"
            checked={pickup}
            onChange={() => changePreferences({ pickup: true })}
            aside={describeCharge(0)}
          >
            Pick up at the shop
          </ChoiceRow>
        </div>
      )}
      <DeliveryTerms pickup={pickup} />
    </Panel>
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
  const given = asked.map((name) => details[name]?.trim() ?? "").filter(Boolean)
  // Every number is wrong until its last digit.
  const error = typingIn === "phone" ? undefined : phoneError

  function type(name: DetailName, text: string): void {
    setTypingIn(name)
    changePreferences({ details: { ...storedPreferences.get().details, [name]: text } })
  }

  return (
    <details className={clsx(PANEL_CLASS, "group")}>
      <summary className="-m-4 flex list-none items-center gap-3 rounded-lg p-4 md:-m-6 md:p-6 [&::-webkit-details-marker]:hidden">
        <span className="min-w-0 grow">
          <span className="text-lg font-semibold tracking-tight">Your details</span>{" "}
          <span className="text-sm text-muted">(optional)</span>
          <span className="block truncate text-sm text-muted group-open:hidden">
            <GivenDetails texts={given} />
          </span>
        </span>
        <ChevronDown className="size-5 shrink-0 text-muted group-open:[transform:scaleY(-1)]" />
      </summary>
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
            ? "Changes here leave your profile as it is."
            : "Remembered in this browser for next time."}
        </p>
        <Button
          variant="ghost"
          size="compact"
          className="-me-2 shrink-0"
          onClick={() => changePreferences({ details: {} })}
        >
          {fromProfile ? "Use My Profile" : "Forget Them"}
        </Button>
      </div>
    </details>
  )
}

function GivenDetails({ texts }: { texts: string[] }): ReactNode {
  if (texts.length === 0) return "Add them here, or tell us in the chat."
  return texts.map((text, place) => (
    <Fragment key={place}>
      {place > 0 && " · "}
      <bdi>{text}</bdi>
    </Fragment>
  ))
}
