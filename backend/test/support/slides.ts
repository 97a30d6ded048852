import type { Admin } from "./admin"
import { inDatabase } from "./database"
import { formWith, plain } from "./pictures"

export async function addSlide(admin: Admin, picture = plain(500, 200, "teal")) {
  const form = formWith("file", ["banner.png", await picture.png().toBuffer()])
  return (await admin.post("/admin/carousel", form)).image
}

/** Empties the carousel. Gives what deletes the slides made since, and puts the demo's back. */
export async function setSlidesAside(admin: Admin) {
  const run = (sql: string) => inDatabase(process.env.TEST_SHOP_FOLDER!, sql)
  await run("update carousel_slide set deleted_at = now()")
  return async () => {
    const { images } = await admin.get("/admin/carousel")
    for (const { id } of images) await admin.delete(`/admin/carousel/${id}`)
    await run("update carousel_slide set deleted_at = null")
  }
}
