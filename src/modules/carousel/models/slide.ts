import { model } from "@medusajs/framework/utils"
import { SLIDE_RATIO } from "#contract/shop"

export const CarouselSlide = model.define("carousel_slide", {
  id: model.id({ prefix: "slide" }).primaryKey(),
  image_url: model.text(),
  // The file module deletes by id, which an address doesn't give away.
  file_id: model.text(),
  display_order: model.number(),
  ratio: model.float().default(SLIDE_RATIO),
  is_active: model.boolean().default(true),
  alt: model.text().nullable(),
  title: model.text().nullable(),
  subtitle: model.text().nullable(),
  link: model.text().nullable(),
  demo: model.boolean().default(false),
})
