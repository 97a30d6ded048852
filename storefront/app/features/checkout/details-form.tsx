import type { CustomerDetails } from "#contract/checkout"
import { CUSTOMER_FIELD_LENGTHS } from "#contract/limits"
import { clsx } from "clsx"
import { ChevronDown } from "lucide-react"
import { Fragment, useState, type ReactNode, type Ref } from "react"
import { Button } from "~/ui/button"
import { PANEL_CLASS } from "~/ui/panel"
import { TextField, type TextFieldProps } from "~/ui/text-field"
import { changePreferences } from "./stored-preferences"
import { askedDetails, type DetailName } from "./tidy-details"

const FIELDS: Record<DetailName, Omit<TextFieldProps, "onText">> = {
  name: { label: "Name", autoComplete: "name" },
  phone: {
    label: "Phone",
    autoComplete: "tel",
    type: "tel",
    dir: "ltr",
    placeholder: "0300 1234567",
  },
  city: { label: "City", autoComplete: "address-level2", className: "sm:col-span-2" },
  address: {
    label: "Address",
    autoComplete: "street-address",
    rows: 2,
    className: "sm:col-span-2",
  },
  note: { label: "Note", rows: 2, className: "sm:col-span-2" },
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
  const asked = askedDetails(pickup)
  const given = asked.map((name) => details[name]?.trim() ?? "").filter(Boolean)
  // Every number is wrong until its last digit.
  const error = typingIn === "phone" ? undefined : phoneError

  function type(name: DetailName, text: string): void {
    setTypingIn(name)
    changePreferences({ details: { ...details, [name]: text } })
  }

  return (
    <details className={clsx(PANEL_CLASS, "group")}>
      <summary className="-m-4 flex list-none items-center gap-3 rounded-lg p-4 md:-m-6 md:p-6 [&::-webkit-details-marker]:hidden">
        <span className="min-w-0 grow">
          <span className="text-lg font-semibold tracking-tight">Your details</span>{" "}
          <span className="text-muted text-sm">(optional)</span>
          <span className="text-muted block truncate text-sm group-open:hidden">
            <GivenDetails texts={given} />
          </span>
        </span>
        <ChevronDown className="text-muted size-5 shrink-0 group-open:[transform:scaleY(-1)]" />
      </summary>
      <div className="mt-4 grid grid-cols-1 gap-4 sm:grid-cols-2">
        {asked.map((name) => (
          <TextField
            key={name}
            {...FIELDS[name]}
            {...(name === "phone" && { inputRef: phoneField, error })}
            name={name}
            maxLength={CUSTOMER_FIELD_LENGTHS[name]}
            value={details[name] ?? ""}
            onText={(text) => type(name, text)}
            onBlur={() => setTypingIn(undefined)}
          />
        ))}
      </div>
      <div className="mt-2 -mb-2 flex items-center justify-between gap-3">
        <p className="text-muted text-xs">Remembered in this browser for next time.</p>
        <Button
          variant="ghost"
          size="compact"
          className="-me-2 shrink-0"
          onClick={() => changePreferences({ details: {} })}
        >
          Forget them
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
