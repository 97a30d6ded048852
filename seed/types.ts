import type { Condition, PtaStatus } from "#contract/product"
import type { Spec } from "#contract/specs"
import type { BrandHandle, CategoryHandle } from "#contract/taxonomy"

/** A picture that is drawn only when asked for. */
export interface DemoPicture {
  /** Unique in the demo, without an extension. */
  name: string
  svg: () => string
}

export interface DemoVariant {
  /** By option name: `RAM`, `Storage`, `Color` or another. Empty for a product without choices. */
  options: Record<string, string>
  price: number
  earlier_price?: number
  pta_status?: PtaStatus
  condition?: Condition
  warranty?: string
  /** Units on hand. Without it, stock is not counted. */
  stock?: number
}

export interface DemoProduct {
  handle: string
  title: string
  category: CategoryHandle
  brand?: BrandHandle
  description: string
  notes?: string
  specs?: Spec[]
  /** The handles of phones. */
  fits?: string[]
  sold_out?: boolean
  pictures: DemoPicture[]
  /** `picture` is the name of one of `pictures`. */
  colors: { name: string; hex: string; picture: string }[]
  variants: DemoVariant[]
}

export interface DemoSlide {
  picture: DemoPicture
  alt: string
  title: string
  subtitle: string
  link: string
}
