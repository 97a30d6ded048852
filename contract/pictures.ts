import { MAX_PRODUCT_PICTURE_BYTES } from "./limits"

/** A stored picture is no longer than this on either side, in pixels. */
export const MAX_PICTURE_SIDE = 2048

/** What a route takes, and how it words a refusal of the file with this name. */
export interface PictureRules {
  maxBytes: number
  tooLarge: (name: string) => string
  notAnImage: (name: string) => string
}

/** For `POST /admin/uploads`, which takes logos too. */
export const PRODUCT_PICTURE: PictureRules = {
  maxBytes: MAX_PRODUCT_PICTURE_BYTES,
  tooLarge: (name) => `File ${name} is too large. Maximum size is 10MB.`,
  notAnImage: (name) => `File ${name} is not an image.`,
}

export const UPLOAD_FAILURES = {
  pictures: "Failed to upload images. Please try again.",
  color: "Failed to upload color image. Please try again.",
} as const
