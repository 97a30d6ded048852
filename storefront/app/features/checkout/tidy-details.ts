import type { CustomerDetails } from "#contract/checkout"

export type DetailName = keyof CustomerDetails

/** An order that is picked up needs no address. */
export function askedDetails(pickup: boolean): DetailName[] {
  return pickup ? ["name", "phone", "note"] : ["name", "phone", "city", "address", "note"]
}

/** The details as they go into the order: trimmed, and without blanks. */
export function tidyDetails(typed: CustomerDetails, pickup: boolean): CustomerDetails {
  const details: CustomerDetails = {}
  for (const name of askedDetails(pickup)) {
    const text = typed[name]?.trim()
    if (text) details[name] = text
  }
  return details
}
