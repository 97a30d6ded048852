import type { SavedProduct } from "#contract/product-form"
import * as z from "zod/mini"
import { storedValue, type StoredValue } from "~/lib/stored-value"
import type { Draft } from "../draft/draft"

/** To be raised with any change to `Work` or `Draft`: only their version is checked. */
const VERSION = 3

export type Layout = "short" | "used" | "prices" | "full"

/** A draft, with what it takes to save it. */
export interface Work {
  draft: Draft
  layout: Layout
  /** The product that the draft was made from. A new product has none. */
  base?: SavedProduct
  /** Makes one product of a new one, however often it is sent. */
  key: string
  /** What others changed before the last save, which was refused for it. */
  changes?: string[]
}

type Shelf = Record<string, Work | undefined>

const schema = z.object({
  version: z.literal(VERSION),
  shelf: z.record(z.string(), z.custom<Work>(Boolean)),
})

/** What is typed and not yet saved, by product. A cheap phone ends the tab to open its camera. */
export const storedWork: StoredValue<Shelf> = storedValue<Shelf>({
  key: "gadgethub.product-drafts",
  empty: {},
  encode: (shelf) => ({ version: VERSION, shelf }),
  decode: (stored) => schema.parse(stored).shelf,
})

export function keepWork(slot: string, work: Work | undefined): void {
  storedWork.set({ ...storedWork.get(), [slot]: work })
}

export function forgetWork(slot: string): void {
  keepWork(slot, undefined)
}
