import { isDeepStrictEqual } from "node:util"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { DemoProduct } from "../../../seed/types"
import { CAROUSEL } from "../../modules/carousel"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { graph } from "../graph"

interface DemoItem {
  id: string
  title: string | null
}

interface StoredDemoProduct extends DemoItem {
  handle: string
  description: string | null
  metadata: { notes?: unknown; specs?: unknown; fits?: unknown[]; demo_file_ids?: string[] }
  images: { url: string }[]
  variants: { prices: { amount: number }[] }[]
}

/** What is marked as the demo's: as it was loaded, or edited by staff and so theirs. */
export interface DemoItems<Item = DemoItem> {
  untouched: Item[]
  edited: Item[]
}

export async function readDemo(
  container: MedusaContainer,
): Promise<{ products: DemoItems; slides: DemoItems }> {
  const [{ demoProducts }, { demoSlides }, settled, products, slides] = await Promise.all([
    import("../../../seed/products.js"),
    import("../../../seed/slides.js"),
    container.resolve(SHOP_SETTINGS).isDemoSettled(),
    graph<StoredDemoProduct>(container, {
      entity: "product",
      fields: [
        "id",
        "handle",
        "title",
        "description",
        "metadata",
        "images.url",
        "variants.prices.amount",
      ],
      filters: { metadata: { demo: true } },
    }),
    container.resolve(CAROUSEL).listCarouselSlides({ demo: true }),
  ])

  function sort<Item>(items: Item[], isAsLoaded: (item: Item) => boolean): DemoItems<Item> {
    // What an interrupted load left differs from the demo too, but is nobody's work.
    const edited = settled ? items.filter((item) => !isAsLoaded(item)) : []
    return { untouched: items.filter((item) => !edited.includes(item)), edited }
  }

  const words = ["alt", "title", "subtitle", "link"] as const
  return {
    products: sort(products, (product) => demoProducts.some((demo) => matches(product, demo))),
    slides: sort(slides, (slide) =>
      demoSlides.some((demo) => words.every((word) => slide[word] === demo[word])),
    ),
  }
}

/** Stock, hiding and marking as sold out don't count: they come of trying the shop. */
function matches(product: StoredDemoProduct, demo: DemoProduct): boolean {
  const { handle, title, description, metadata, images, variants } = product
  const prices = variants.map((variant) => variant.prices[0]?.amount)
  return (
    handle === demo.handle &&
    title === demo.title &&
    description === demo.description &&
    (metadata.notes ?? undefined) === demo.notes &&
    isDeepStrictEqual(metadata.specs ?? [], demo.specs ?? []) &&
    (metadata.fits ?? []).length === (demo.fits ?? []).length &&
    images.every(({ url }) => metadata.demo_file_ids?.some((id) => url.endsWith(id))) &&
    String(prices.sort()) === String(demo.variants.map(({ price }) => price).sort())
  )
}
