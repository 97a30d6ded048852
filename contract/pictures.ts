import { ACCOUNT_MESSAGES } from "./account"
import { MAX_AVATAR_BYTES, MAX_PRODUCT_PICTURE_BYTES } from "./limits"

/** A stored picture is no longer than this on either side, in pixels. */
export const MAX_PICTURE_SIDE = 2048

/** How long a browser may keep an upload. Pages show it through `/img`, which is kept for longer. */
export const UPLOAD_SECONDS = 3600
export const UPLOAD_CACHE_CONTROL = `public, max-age=${UPLOAD_SECONDS}`

/** What a route takes, and how it words a refusal of the file with this name. */
export interface FileRules {
  maxBytes: number
  tooLarge: (name: string) => string
}

export interface PictureRules extends FileRules {
  notAnImage: (name: string) => string
  /** Goes before any other refusal, where the file may be one of several. */
  label?: (name: string) => string
}

/** For `POST /admin/uploads`, which takes logos too. */
export const PRODUCT_PICTURE: PictureRules = {
  maxBytes: MAX_PRODUCT_PICTURE_BYTES,
  tooLarge: (name) => `File ${name} is too large. Maximum size is 10MB.`,
  notAnImage: (name) => `File ${name} is not an image.`,
  label: (name) => `${name}: `,
}

export const AVATAR_PICTURE: PictureRules = {
  maxBytes: MAX_AVATAR_BYTES - 1,
  tooLarge: () => ACCOUNT_MESSAGES.avatarTooLarge,
  notAnImage: () => ACCOUNT_MESSAGES.avatarNotAnImage,
}

export const UPLOAD_FAILURES = {
  pictures: "Failed to upload images. Please try again.",
  color: "Failed to upload color image. Please try again.",
} as const

/** Saves a doomed upload. The shop judges by content, so a file of no known type is left to it. */
export function pictureProblem(
  { name, type, size }: { name: string; type: string; size: number },
  rules: PictureRules,
): string | undefined {
  if (type && !type.startsWith("image/")) return rules.notAnImage(name)
  return size > rules.maxBytes ? rules.tooLarge(name) : undefined
}

/** Where uploads are served from, unless they are on S3. */
export const PUBLIC_FILES_PATH = "/static"
