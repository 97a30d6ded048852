import type { Product, Variant } from "#contract/product"
import { NEAR_PRICE, type Suggestion } from "#contract/suggestions"
import { madeFor, namesOf } from "../fitting"
import { pictureOf } from "../present/product"
import type { Offer } from "../row"
import type { Entry } from "./entry"

export function fitsAny({ fits }: Entry, phones: Entry[]): boolean {
  return fits.some((id) => phones.some((phone) => phone.id === id))
}

/** Those of the same category that can be ordered at a near price, the nearest first. */
export function similarTo({ id, categories, offers }: Entry, among: Entry[]): Entry[] {
  const price = offers[0]?.price ?? 0
  const near: { entry: Entry; distance: number }[] = []
  for (const entry of among) {
    if (entry.id === id || entry.categories[0]?.handle !== categories[0]?.handle) continue
    const offer = entry.offers.find(({ available }) => available)
    const distance = Math.abs((offer?.price ?? Infinity) - price)
    if (distance <= price * NEAR_PRICE) near.push({ entry, distance })
  }
  return near.sort((a, b) => a.distance - b.distance).map(({ entry }) => entry)
}

export function variantsFor({ variants, options }: Product, phones: Entry[]): Variant[] {
  return madeFor(phones, variants, (variant) => namesOf(variant, options))
}

export function offersFor({ offers }: Entry, phones: Entry[]): Offer[] {
  return madeFor(phones, offers, ({ names }) => names)
}

/** None if what would fit is sold out. */
export function suggestionOf(product: Product, phones: Entry[] = []): Suggestion[] {
  const variant = variantsFor(product, phones).find(({ available }) => available)
  if (!variant) return []
  const { handle, title } = product
  const { id, configuration, price } = variant
  return [
    { handle, title, image: pictureOf(product, variant), variant_id: id, configuration, price },
  ]
}
