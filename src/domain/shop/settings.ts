import { DEMO_CONTACTS } from "#contract/demo"
import { INFO_PAGES, type InfoName } from "#contract/info-pages"
import { DEFAULT_DELIVERY_CHARGE } from "#contract/limits"
import type { SettingsUpdate, ShopSettings } from "#contract/shop"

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
  cart_checkout: false,
  pages: { about: null, delivery: null, returns: null, warranty: null },
  promises: { warranty: null, checking: null, delivery: null, returns: null },
  desk: { payment_instructions: null, order_mail: null, cancel_unconfirmed: false, replies: {} },
}

/** The about page needs no text: the shop's photo or its own address is enough. */
export function shownPages({ pages, photo, contacts }: ShopSettings): InfoName[] {
  const hasPlace = photo ?? (contacts.address !== DEMO_CONTACTS.address && contacts.address)
  return INFO_PAGES.filter((name) => pages[name] || (name === "about" && hasPlace))
}

/** Each setting is a row of its own, so that two people who change different ones both succeed. */
export function toRows({
  contacts,
  desk,
  pages,
  promises,
  ...others
}: SettingsUpdate): [string, unknown][] {
  const named = (group: object = {}, prefix = ""): [string, unknown][] =>
    Object.entries(group).map(([name, value]) => [prefix + name, value])
  const rows = [
    ...named(others),
    ...named(contacts, "contacts."),
    ...named(desk, "desk."),
    ...named(pages, "pages."),
    ...named(promises, "promises."),
  ]
  return rows.filter(([, value]) => value !== undefined)
}

export function fromRows(rows: Map<string, unknown>): ShopSettings {
  const filled = <T extends object>(defaults: T, prefix = ""): T =>
    Object.fromEntries(
      Object.entries(defaults).map(([name, value]) => [name, rows.get(prefix + name) ?? value]),
    ) as T
  return {
    ...filled(DEFAULTS),
    contacts: filled(DEFAULTS.contacts, "contacts."),
    desk: filled(DEFAULTS.desk, "desk."),
    pages: filled(DEFAULTS.pages, "pages."),
    promises: filled(DEFAULTS.promises, "promises."),
  }
}

/** The update that undoes the given one, and leaves what others have changed meanwhile. */
export function undoOf(update: SettingsUpdate, before: ShopSettings): SettingsUpdate {
  const pick = (from: object, changed: object): object =>
    Object.fromEntries(Object.entries(from).filter(([name]) => name in changed))
  return {
    ...pick(before, update),
    contacts: pick(before.contacts, update.contacts ?? {}),
    desk: pick(before.desk, update.desk ?? {}),
    pages: pick(before.pages, update.pages ?? {}),
    promises: pick(before.promises, update.promises ?? {}),
  }
}
