import { MedusaService } from "@medusajs/framework/utils"
import type { Slide } from "#contract/shop"
import { CarouselSlide } from "./models/slide"

export class CarouselService extends MedusaService({ CarouselSlide }) {
  async activeSlides(): Promise<Slide[]> {
    return await this.listCarouselSlides(
      { is_active: true },
      {
        select: ["id", "image_url", "display_order", "alt", "title", "subtitle", "link"],
        order: { display_order: "ASC", id: "ASC" },
      },
    )
  }
}
