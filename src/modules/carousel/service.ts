import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import { ContainerRegistrationKeys, MedusaService } from "@medusajs/framework/utils"
import { CAROUSEL_MESSAGES, MAX_SLIDES, type StaffSlide } from "#contract/carousel"
import type { Slide } from "#contract/shop"
import { notAllowed, notFound } from "../../errors"
import { CarouselSlide } from "./models/slide"

export class CarouselService extends MedusaService({ CarouselSlide }) {
  private readonly database: Knex

  constructor(dependencies: { [ContainerRegistrationKeys.PG_CONNECTION]: Knex }) {
    super(dependencies)
    this.database = dependencies[ContainerRegistrationKeys.PG_CONNECTION]
  }

  /** Random, and replaced by every write to a slide. */
  async version(): Promise<string | undefined> {
    return (await this.database<{ version: string }>("carousel_state").first())?.version
  }

  /** In order. `display_order` is the slide's place, without the gaps that removals leave. */
  async allSlides(): Promise<StaffSlide[]> {
    const slides = await this.listCarouselSlides(
      {},
      {
        select: ["id", "image_url", "ratio", "is_active", "alt", "title", "subtitle", "link"],
        order: { display_order: "ASC", id: "ASC" },
      },
    )
    return slides.map((slide, display_order) => ({ ...slide, display_order }))
  }

  async activeSlides(): Promise<Slide[]> {
    return (await this.allSlides()).flatMap(({ is_active, ...slide }) => (is_active ? [slide] : []))
  }

  async slide(id: string): Promise<StaffSlide> {
    const slide = (await this.allSlides()).find((each) => each.id === id)
    return slide ?? notFound("This image has been deleted.")
  }

  async requireRoom(): Promise<void> {
    if ((await this.allSlides()).length >= MAX_SLIDES) notAllowed(CAROUSEL_MESSAGES.full)
  }
}
