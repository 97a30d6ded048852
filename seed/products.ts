import { chargers } from "./catalogue/chargers"
import { covers } from "./catalogue/covers"
import { gadgets } from "./catalogue/gadgets"
import { headphones } from "./catalogue/headphones"
import { mysteryBoxes } from "./catalogue/mystery-boxes"
import { phonesByBrand } from "./catalogue/phones"
import type { DemoProduct } from "./types"

const SHOP_WINDOW = [
  "iphone-16-pro-max",
  "samsung-galaxy-s24-ultra",
  "studio-noise-cancelling-headphones",
  "honor-x9b",
  "google-pixel-8a",
  "active-smart-watch",
  "iphone-16",
  "premium-mystery-box",
  "google-pixel-9-pro",
  "pro-wireless-earbuds",
  "realme-12-pro-plus",
  "trail-bluetooth-speaker",
]

// Multiples of it never bunch up, so the shelves start at well-spread places.
const GOLDEN_RATIO = 1.618

/** Spreads each shelf evenly over the whole list, so that no page shows one brand or kind only. */
function interleave(shelves: DemoProduct[][]): DemoProduct[] {
  return shelves
    .flatMap((shelf, order) =>
      shelf.map((product, index) => ({
        product,
        place: (index + ((order * GOLDEN_RATIO) % 1)) / shelf.length,
      })),
    )
    .toSorted((a, b) => a.place - b.place)
    .map(({ product }) => product)
}

function windowPlace({ handle }: DemoProduct): number {
  return SHOP_WINDOW.includes(handle) ? SHOP_WINDOW.indexOf(handle) : SHOP_WINDOW.length
}

/** Newest first, as the home page shows them. */
export const demoProducts: DemoProduct[] = interleave([
  ...phonesByBrand,
  gadgets,
  headphones,
  covers,
  chargers,
  mysteryBoxes,
]).toSorted((a, b) => windowPlace(a) - windowPlace(b))
