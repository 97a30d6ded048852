import type { CustomerDetails } from "#contract/checkout"
import { clsx } from "clsx"
import { ChevronDown } from "lucide-react"
import { Fragment, useState, type ReactNode, type Ref } from "react"
import { useAccount } from "~/features/account/session/use-account"
import { DetailField } from "~/features/shop/detail-field"
import { Button } from "~/ui/button"
import { PANEL_CLASS } from "~/ui/panel"
import { changePreferences, storedPreferences } from "./stored-preferences"
import { askedDetails, type DetailName } from "./tidy-details"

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
          <DetailField
            key={name}
            {...(name === "phone" && { inputRef: phoneField, error })}
            name={name}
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
