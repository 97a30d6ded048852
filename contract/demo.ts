import type { Contacts } from "./shop"

/** None of these reaches a real person: the number is from the range reserved for fiction. */
export const DEMO_CONTACTS: Contacts = {
  whatsapp: "+447700900123",
  phone: "+447700900123",
  instagram: "gadgethub.example.demo",
  tiktok: "gadgethub.example.demo",
  facebook: "gadgethub.example.demo",
  email: "shop@example.com",
  address: "1 Example Plaza, Blue Area, Islamabad",
}

/** `null` for each contact that is still the demo's: as an update, it clears them. */
export function demoContactsCleared(contacts: Contacts): Partial<Contacts> {
  const names = Object.keys(DEMO_CONTACTS) as (keyof Contacts)[]
  const stillDemo = names.filter((name) => contacts[name] === DEMO_CONTACTS[name])
  return Object.fromEntries(stillDemo.map((name) => [name, null]))
}

export function hasOwnNumber({ whatsapp }: Partial<Contacts>): boolean {
  return Boolean(whatsapp) && whatsapp !== DEMO_CONTACTS.whatsapp
}

/** What `GET /admin/demo` answers as `demo`. */
export interface DemoSummary {
  /** How many of each a removal would take. */
  products: number
  slides: number
  /** The titles of the demo's products and slides that staff have edited, which would stay. */
  edited: string[]
  /** How many products would stay. */
  own_products: number
}
