import type { PictureRules } from "./pictures"
import type { Slide } from "./shop"

/** Hidden slides count too. */
export const MAX_SLIDES = 10

/** The box that a slide fills, in pixels. */
export const SLIDE_SIZE = { width: 2000, height: 800 }

/** The longest that each text may be, in characters. */
export const SLIDE_FIELD_LENGTHS = { alt: 200, title: 60, subtitle: 100, link: 500 }

export const CAROUSEL_MESSAGES = {
  full: `Maximum ${MAX_SLIDES} images allowed in carousel`,
  badLink: "Must be a page of the shop, such as /covers, or an address that starts with https://.",
  bestSize: `Best at ${SLIDE_SIZE.width} × ${SLIDE_SIZE.height} pixels (5:2). Square posters work too.`,
} as const

export const SLIDE_PICTURE: PictureRules = {
  maxBytes: 5 * 1024 * 1024,
  tooLarge: () => "File size must be less than 5MB",
  notAnImage: () => "Please select an image file",
}

/** What `/admin/carousel` answers, as `images` or `image`. */
export interface StaffSlide extends Slide {
  is_active: boolean
}

/**
 * The body of `POST /admin/carousel/:id`. `display_order` is the place to move to, counted from 0
 * among all slides. An empty text clears its field.
 */
export type SlideEdit = Partial<Omit<StaffSlide, "id" | "image_url" | "ratio">>
