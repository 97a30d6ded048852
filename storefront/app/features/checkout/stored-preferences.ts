import type { CustomerDetails } from "#contract/checkout"
import * as z from "zod/mini"
import { storedValue, type StoredValue } from "~/lib/stored-value"
import { detailsSchema } from "./order-request"

const VERSION = 1

/** What the shopper told the checkout, as it was typed. */
export interface Preferences {
  details: CustomerDetails
  pickup: boolean
}

const schema = z.object({
  version: z.literal(VERSION),
  details: detailsSchema,
  pickup: z.boolean(),
})

export const storedPreferences: StoredValue<Preferences> = storedValue<Preferences>({
  key: "gadgethub.checkout",
  empty: { details: {}, pickup: false },
  encode: (preferences) => ({ ...preferences, version: VERSION }),
  decode: (stored) => schema.parse(stored),
})

export function changePreferences(change: Partial<Preferences>): void {
  storedPreferences.set({ ...storedPreferences.get(), ...change })
}
