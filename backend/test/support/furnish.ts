import { hash } from "node:crypto"
import { expect } from "vitest"
import { authenticatorApp, newCustomer, newMember, signedIn, turnOnMfa, whoIs } from "./accounts"
import { signInAsOwner, type Admin } from "./admin"
import { deskOf } from "./desk"
import { line, tokenOf } from "./orders"
import { cameraPhoto, formWith } from "./pictures"
import { OWNER } from "./shop"

/** What a dump's lines, quotes and escapes could trip on. */
const DESCRIPTION = 'نیا فون\u2028\\.\n"6.7" /static/none.webp'

async function digestOf(url: URL) {
  return hash("sha1", await (await fetch(url)).bytes())
}

/** Gives a shop one of each thing that a backup must keep. The result is plain JSON. */
export async function furnish(url: string, admin: Admin) {
  const form = formWith("files", ["photo.jpg", await cameraPhoto(60, 40)])
  const [picture] = (await admin.post("/admin/uploads", form)).files
  const { handle, variants } = await admin.createProduct({
    description: DESCRIPTION,
    images: [{ url: picture.url }],
    variants: [{ price: 45_000, stock: 3 }],
  })
  const customer = await newCustomer(admin.store)
  const staff = await newMember(admin, "assistant")
  const { secret } = await turnOnMfa(staff.api)
  const desk = deskOf(admin)
  const order = await desk.advance(await desk.place([line(variants[0])]), "confirmed")
  await desk.pay(order, 5000)
  return {
    handle,
    picture: await digestOf(new URL(picture.url, url)),
    order: { id: order.id, token: tokenOf(order) },
    customer: customer.login,
    staff: { login: staff.login, secret },
  }
}

/** Gives the picture's address in that shop. */
export async function expectFurnished(url: string, made: Awaited<ReturnType<typeof furnish>>) {
  const admin = await signInAsOwner(url, OWNER.ADMIN_EMAIL, OWNER.ADMIN_PASSWORD)
  const { product } = await admin.store.get(`/store/catalog/${made.handle}`)
  expect(product.price).toBe(45_000)
  expect(await digestOf(new URL(product.images[0], url))).toBe(made.picture)
  expect((await admin.get(`/admin/products/${product.id}`)).product).toMatchObject({
    description: DESCRIPTION,
    images: [{ url: new URL(product.images[0], url).href }],
  })
  const item = await admin.inventoryItemOf(product.variants[0].id)
  expect(await admin.get(`/admin/inventory-items/${item}/location-levels`)).toMatchObject({
    inventory_levels: [{ stocked_quantity: 3, reserved_quantity: 1 }],
  })

  expect((await admin.store.get(`/store/chat-orders/${made.order.token}`)).order).toMatchObject({
    status: "confirmed",
    total: 45_250,
    paid: 5000,
  })

  expect((await whoIs(await signedIn(admin.store, made.customer))).email).toBe(made.customer.email)
  const staff = await signedIn(admin.store, made.staff.login)
  await staff.post("/store/account/code", { code: authenticatorApp(made.staff.secret).nextCode() })
  expect((await deskOf(admin, staff).read(made.order)).id).toBe(made.order.id)
  return product.images[0]
}
