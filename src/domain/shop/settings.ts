import { USUAL_COURIERS, type TrackingPages } from "#contract/couriers"
import { DEMO_CONTACTS } from "#contract/demo"
import { INFO_PAGES, type InfoName } from "#contract/info-pages"
import { DEFAULT_DELIVERY_CHARGE } from "#contract/limits"
import type { SettingGroup, SettingsUpdate, ShopSettings } from "#contract/shop"

const DEFAULTS: ShopSettings = {
  name: "GadgetHub",
  photo: null,
  logo: null,
  logo_wide: false,
  contacts: {
    whatsapp: null,
    phone: null,
    instagram: null,
    tiktok: null,
    facebook: null,
    email: null,
    address: null,
  },
  delivery_charge: DEFAULT_DELIVERY_CHARGE,
  delivery_terms: null,
  payment_terms: null,
  pickup: false,
  opening_hours: null,
  map_url: null,
  live_chat: null,
  price_history: false,
  urdu: true,
  cart_checkout: false,
  pages: { about: null, delivery: null, returns: null, warranty: null },
  promises: { warranty: null, checking: null, delivery: null, returns: null },
  desk: { payment_instructions: null, order_mail: null, cancel_unconfirmed: false, replies: {} },
  plans: { months: null, advance_percent: 30, fee_percent: 0, min_price: 20_000 },
  assistants: { max_discount: null, refunds: true, exports: true },
  tracking_pages: Object.fromEntries(USUAL_COURIERS.map((name) => [name, null])) as TrackingPages,
}

/** The about page needs no text: the shop's photo or its own address is enough. */
export function shownPages({ pages, photo, contacts }: ShopSettings): InfoName[] {
  const hasPlace = photo ?? (contacts.address !== DEMO_CONTACTS.address && contacts.address)
  return INFO_PAGES.filter((name) => pages[name] || (name === "about" && hasPlace))
}

const GROUPS: SettingGroup[] = [
  "contacts",
  "desk",
  "assistants",
  "tracking_pages",
  "pages",
  "promises",
  "plans",
]

function eachGroup(make: (group: SettingGroup) => object): object {
  return Object.fromEntries(GROUPS.map((group) => [group, make(group)]))
}

/** Each setting is a row of its own, so that two people who change different ones both succeed. */
export function toRows(update: SettingsUpdate): [string, unknown][] {
  const rows = Object.entries(update).flatMap(([name, value]): [string, unknown][] =>
    GROUPS.includes(name as SettingGroup)
      ? Object.entries(value ?? {}).map(([part, each]) => [`${name}.${part}`, each])
      : [[name, value]],
  )
  return rows.filter(([, value]) => value !== undefined)
}

export function fromRows(rows: Map<string, unknown>): ShopSettings {
  const filled = <T extends object>(defaults: T, prefix = ""): T =>
    Object.fromEntries(
      Object.entries(defaults).map(([name, value]) => [name, rows.get(prefix + name) ?? value]),
    ) as T
  return { ...filled(DEFAULTS), ...eachGroup((group) => filled(DEFAULTS[group], `${group}.`)) }
}

/** The update that undoes the given one, and leaves what others have changed meanwhile. */
export function undoOf(update: SettingsUpdate, before: ShopSettings): SettingsUpdate {
  const pick = (from: object, changed: object): object =>
    Object.fromEntries(Object.entries(from).filter(([name]) => name in changed))
  return {
    ...pick(before, update),
    ...eachGroup((group) => pick(before[group], update[group] ?? {})),
  }
}
