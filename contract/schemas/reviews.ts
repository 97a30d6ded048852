import * as z from "zod"
import { BEST_RATING, REVIEW_LENGTHS, type NewReview, type ReviewEdit } from "../reviews"
import { oneLine, visible } from "../text"
import { flag, optionalText, text, wholeNumber } from "./fields"

export const productHandle = text(500).min(1, "Must be a product's handle.")

/** Marks that can't be seen are no text. */
const words = (maxLength: number): z.ZodString =>
  text(maxLength).overwrite((typed) => visible(typed) && typed)

export const reviewSchema = z.strictObject({
  handle: productHandle,
  rating: wholeNumber(1, BEST_RATING),
  text: optionalText(words(REVIEW_LENGTHS.text)).optional(),
  name: optionalText(words(REVIEW_LENGTHS.name).overwrite(oneLine)).optional(),
}) satisfies z.ZodType<NewReview>

export const reviewEditSchema = z
  .strictObject({
    answer: words(REVIEW_LENGTHS.answer)
      .transform((typed) => typed || null)
      .nullable(),
    hidden: flag,
  })
  .partial() satisfies z.ZodType<ReviewEdit>
