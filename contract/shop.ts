import type { AssistantRules } from "./assistants"
import type { TrackingPages } from "./couriers"
import type { InfoName } from "./info-pages"
import type { ReplyKind } from "./order-replies"
import type { PlanOffer } from "./plans"
import type { TaxonomyEntry } from "./taxonomy"

/** A contact that is `null` is not shown. */
export interface Contacts {
  /** In international form, as in `+923001234567`. */
  whatsapp: string | null
  phone: string | null
  /** Account names, without the `@`. */
  instagram: string | null
  tiktok: string | null
  facebook: string | null
  email: string | null
  address: string | null
}

/** The longest that each text may be, in characters. */
export const SETTING_LENGTHS = {
  name: 60,
  address: 300,
  opening_hours: 200,
  promise: 60,
  terms: 1000,
}

/** What the owner may promise, each in a few words. */
export const PROMISES = ["warranty", "checking", "delivery", "returns"] as const

export type PromiseName = (typeof PROMISES)[number]

export type LiveChat =
  | { provider: "crisp"; website_id: string }
  | { provider: "tawk"; property_id: string; widget_id: string }

/** The settings that `/store/shop` doesn't give out. */
export interface DeskSettings {
  /** Where to send money. Only an order's own page shows it. */
  payment_instructions: string | null
  /** The address that gets a mail for each new order. */
  order_mail: string | null
  /** Whether an order that is still new after `UNCONFIRMED_DAYS` is cancelled. */
  cancel_unconfirmed: boolean
  /** The owner's wording of the ready replies, where it is not the standard one. */
  replies: Partial<Record<ReplyKind, string>>
}

/** What `/admin/shop` reads and writes. */
export interface ShopSettings {
  desk: DeskSettings
  assistants: AssistantRules
  tracking_pages: TrackingPages
  /** The text of each page, which shows once it has one. */
  pages: Record<InfoName, string | null>
  promises: Record<PromiseName, string | null>
  plans: PlanOffer
  name: string
  /** Of the shop itself, for the about page. */
  photo: string | null
  logo: string | null
  /** A wide logo is taken to spell the name out, and stands in its place. */
  logo_wide: boolean
  contacts: Contacts
  delivery_charge: number
  delivery_terms: string | null
  payment_terms: string | null
  /** Whether shoppers may collect an order at `contacts.address`. */
  pickup: boolean
  opening_hours: string | null
  map_url: string | null
  live_chat: LiveChat | null
  /** Whether shoppers see how prices have changed. */
  price_history: boolean
  /** Whether shoppers can choose Urdu. */
  urdu: boolean
  /** Whether Medusa's own cart can be completed. */
  cart_checkout: boolean
}

export interface Navigation {
  /** The 13 standard brands, then those that staff added. */
  brands: (TaxonomyEntry & { logo: string | null; phone_count: number })[]
  /** The six standard categories, then those that staff added. */
  categories: (TaxonomyEntry & { product_count: number })[]
  used_phone_count: number
  /** Of the cheapest and the dearest phone. `null` while there is none. */
  phone_prices: { min: number; max: number } | null
}

/** What `/store/shop` answers. */
export interface Shop
  extends Omit<ShopSettings, "desk" | "assistants" | "tracking_pages" | "pages">, Navigation {
  /** Those that have something to show. */
  pages: InfoName[]
  /** Hidden ones count too. */
  has_reviews: boolean
  /** Whether any of the demo's products or contacts are on show. */
  demo: boolean
  /** Which of these services are set up. Without `mail`, nothing that the shop writes is sent. */
  services: { google: boolean; mail: boolean }
}

export const SLIDE_RATIO = 2.5

export interface Slide {
  id: string
  image_url: string
  display_order: number
  /** Width over height of the upload. It stands in the middle of `image_url`, which is always 5:2. */
  ratio: number
  alt: string | null
  /** Words to lay over the picture, on the side where reading starts. */
  title: string | null
  subtitle: string | null
  /** A path in the shop, or an `https` address. */
  link: string | null
}

/** Each of these holds several settings, which are changed one by one. */
export type SettingGroup =
  "contacts" | "desk" | "assistants" | "tracking_pages" | "pages" | "promises" | "plans"

export type SettingsUpdate = Partial<Omit<ShopSettings, SettingGroup>> & {
  [Group in SettingGroup]?: Partial<ShopSettings[Group]>
}
