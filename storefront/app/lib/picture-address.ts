import type { Site } from "./site"

export const PICTURE_WIDTHS = [96, 192, 320, 480, 640, 960, 1280, 1920] as const

/** The size that asks for the JPEG of a link preview instead of a width. */
export const PREVIEW = "preview"

/** A square JPEG on white, as catalogues and search engines want it. */
export const FEED = "feed"

/** A square PNG, for a home screen. */
export const ICON = "icon"

export type PictureWidth = (typeof PICTURE_WIDTHS)[number]

export type PictureSize = PictureWidth | typeof PREVIEW | typeof FEED | typeof ICON

/** Whether the resizer takes this address: a plain path under `/static` or under `fileUrl`. */
export function isOwnFile(src: string, fileUrl: string | null): boolean {
  const folder = ["/static", fileUrl].find((base) => base && src.startsWith(`${base}/`))
  if (!folder) return false
  const path = src.slice(folder.length)
  return !/[?#\\\p{Cc}]|%(2f|5c|00)|\/(\.|%2e){1,2} *(\/|$)/iu.test(path)
}

export function resizedAddress(src: string, size: PictureSize, square = false): string {
  return `/img?src=${encodeURIComponent(src)}&w=${size}${square ? "&square" : ""}`
}

/** For another site to fetch. A picture that isn't the shop's own stays where it is. */
export function publicAddress(site: Site, src: string, size: PictureSize): string {
  const address = isOwnFile(src, site.fileUrl) ? resizedAddress(src, size) : src
  return address.startsWith("/") ? site.publicUrl + address : address
}
