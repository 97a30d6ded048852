import * as v from "valibot"
import type { CustomerDetails } from "#contract/checkout"
import { t } from "#contract/language"
import { CUSTOMER_FIELD_LENGTHS } from "#contract/limits"
import { storedValue, type StoredValue } from "~/lib/stored-value"
import { useLazyModule } from "~/lib/use-lazy-module"
import type { TextFieldProps } from "~/ui/text-field"

const FIELDS: Record<keyof CustomerDetails, TextFieldProps> = {
  name: { label: /* i18n */ "Name", autoComplete: "name" },
  phone: {
    label: /* i18n */ "Phone",
    autoComplete: "tel",
    type: "tel",
    dir: "ltr",
    placeholder: "0300 1234567",
  },
  city: { label: /* i18n */ "City", autoComplete: "address-level2", className: "sm:col-span-2" },
  address: {
    label: /* i18n */ "Address",
    autoComplete: "street-address",
    rows: 2,
    className: "sm:col-span-2",
  },
  note: { label: /* i18n */ "Note", rows: 1, className: "sm:col-span-2" },
}

/** One of a shopper's details is asked for the same way in every form. */
export function detailProps(name: DetailName): TextFieldProps {
  return {
    ...FIELDS[name],
    label: t(FIELDS[name].label),
    name,
    maxLength: CUSTOMER_FIELD_LENGTHS[name],
  }
}

export interface Phone {
  /** In international form. */
  number?: string
  error?: string
}

const loadReader = (): Promise<typeof import("#contract/phone")> => import("#contract/phone")

/** The numbering plans outweigh the whole checkout, so until they come a number passes as typed. */
export function usePhone(typed: string | undefined): Phone {
  const reader = useLazyModule(loadReader, false)
  if (!typed || !reader) return {}
  const number = reader.normalizePhone(typed)
  return number ? { number } : { error: reader.PHONE_MESSAGE }
}

export type DetailName = keyof CustomerDetails

/** An order that is picked up needs no address. */
export function askedDetails(pickup: boolean): DetailName[] {
  return pickup ? ["name", "phone", "note"] : ["name", "phone", "city", "address", "note"]
}

/** The details as they go into the order: trimmed, and without blanks. */
export function trimDetails(typed: CustomerDetails, pickup: boolean): CustomerDetails {
  const details: CustomerDetails = {}
  for (const name of askedDetails(pickup)) {
    const text = typed[name]?.trim()
    if (text) details[name] = text
  }
  return details
}

const detail = v.optional(v.string())

export const detailsSchema = v.object({
  name: detail,
  phone: detail,
  city: detail,
  address: detail,
  note: detail,
})

const VERSION = 1

/** What the shopper told the checkout, as it was typed. */
export interface Preferences {
  details: CustomerDetails
  pickup: boolean
}

const schema = v.object({
  version: v.literal(VERSION),
  details: detailsSchema,
  pickup: v.boolean(),
})

export const storedPreferences: StoredValue<Preferences> = storedValue<Preferences>({
  key: "gadgethub.checkout",
  empty: { details: {}, pickup: false },
  encode: (preferences) => ({ ...preferences, version: VERSION }),
  decode: (stored) => v.parse(schema, stored),
})

export function changePreferences(change: Partial<Preferences>): void {
  storedPreferences.set({ ...storedPreferences.get(), ...change })
}
