import type { CustomerDetails } from "#contract/checkout"
import { normalizePhone } from "#contract/phone"

export type DetailName = keyof CustomerDetails

/** An order that is picked up needs no address. */
export function askedDetails(pickup: boolean): DetailName[] {
  return pickup ? ["name", "phone", "note"] : ["name", "phone", "city", "address", "note"]
}

/** The details as they go into the order: trimmed, without blanks, the phone in one spelling. */
export function tidyDetails(typed: CustomerDetails, pickup: boolean): CustomerDetails {
  const details: CustomerDetails = {}
  for (const name of askedDetails(pickup)) {
    const text = typed[name]?.trim()
    if (text) details[name] = name === "phone" ? (normalizePhone(text) ?? text) : text
  }
  return details
}

export function hasBadPhone({ phone = "" }: CustomerDetails): boolean {
  return phone.trim() !== "" && normalizePhone(phone) === null
}
