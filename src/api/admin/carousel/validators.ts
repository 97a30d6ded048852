import type { MiddlewareRoute } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import {
  CAROUSEL_MESSAGES,
  SLIDE_FIELD_LENGTHS,
  SLIDE_PICTURE,
  type SlideEdit,
} from "#contract/carousel"
import { flag, text, wholeNumber } from "#contract/schemas/fields"
import { readSlideLink } from "#contract/slide-link"
import { environment } from "../../../environment"
import { CAROUSEL } from "../../../modules/carousel"
import { guard } from "../../guards/guard"
import { oneFile } from "../../uploads"
import { on, validBody } from "../../validation"

const words = (maxLength: number): z.ZodType<string | null> =>
  text(maxLength)
    .transform((typed) => typed || null)
    .nullable()

const link = words(SLIDE_FIELD_LENGTHS.link).transform((typed, context) => {
  const address = typed && readSlideLink(typed, environment.PUBLIC_URL)
  if (typed && !address) context.addIssue(CAROUSEL_MESSAGES.badLink)
  return address
})

const slideEdit = z
  .strictObject({
    display_order: wholeNumber(0, 1000),
    is_active: flag,
    alt: words(SLIDE_FIELD_LENGTHS.alt),
    title: words(SLIDE_FIELD_LENGTHS.title),
    subtitle: words(SLIDE_FIELD_LENGTHS.subtitle),
    link,
  })
  .partial() satisfies z.ZodType<SlideEdit>

/** Spares the work on a picture that has no place. The workflow asks again, under its lock. */
const requireRoom = guard((req) => req.scope.resolve(CAROUSEL).requireRoom())

export const carouselMiddlewares: MiddlewareRoute[] = [
  on("POST", "/admin/carousel", requireRoom, oneFile(SLIDE_PICTURE)),
  on("POST", "/admin/carousel/:id", validBody(slideEdit)),
]
