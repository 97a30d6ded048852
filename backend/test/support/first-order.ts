// A program for a network that the tests can't reach from outside. As the owner it puts a product
// with a photo on sale at the address that it is given, orders it, and prints what it saw.
import { signInAsOwner } from "./admin.ts"
import { eventually } from "./api.ts"
import { checkout, line } from "./orders.ts"
import { cameraPhoto, formWith } from "./pictures.ts"

const url = process.argv[2]
const admin = await signInAsOwner(url)
const login = { email: process.env.TEST_ADMIN_EMAIL, password: process.env.TEST_ADMIN_PASSWORD }
const phone = admin.store.browser()
const signIn = await phone.send("POST", "/store/account/sign-in", login)
const form = formWith("files", ["photo.jpg", await cameraPhoto()])
const [picture] = (await phone.post("/admin/uploads", form)).files
const product = await admin.createProduct({ images: [{ url: picture.url }] })

const page = () => admin.store.send("GET", `/products/${product.handle}`)
await eventually("the product has a page", async () => (await page()).status === 200)
const preview = /property="og:image" content="([^"]+)"/.exec((await page()).body)![1]
const typeOf = async (address: string) => (await fetch(address)).headers.get("content-type")

console.log(
  JSON.stringify({
    cookies: signIn.headers.getSetCookie(),
    picture: [picture.url, await typeOf(picture.url)],
    preview: await typeOf(preview.replaceAll("&amp;", "&")),
    listing: (await fetch(`${url}/files/`)).status,
    order: (await checkout(admin.store, [line(product.variants[0])])).body.order,
    backup: (await phone.send("POST", "/admin/backups")).status,
  }),
)
