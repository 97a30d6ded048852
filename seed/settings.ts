import type { Contacts } from "#contract/shop"

/** None of these reaches a real person: the number is from the range reserved for fiction. */
export const demoContacts: Contacts = {
  whatsapp: "+447700900123",
  phone: "+447700900123",
  instagram: "gadgethub.example.demo",
  tiktok: "gadgethub.example.demo",
  facebook: "gadgethub.example.demo",
  email: "shop@example.com",
  address: "1 Example Plaza, Blue Area, Islamabad",
}
