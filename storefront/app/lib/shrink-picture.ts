const LIGHT_BYTES = 1024 * 1024
const QUALITY = 0.9

/** Spares mobile data the pixels that the shop would drop. What can't be read here is left to it. */
export async function shrinkPicture(file: File, maxSide: number): Promise<File> {
  if (file.size <= LIGHT_BYTES) return file
  const smaller = await redraw(file, maxSide).catch(() => null)
  return smaller && smaller.size < file.size
    ? new File([smaller], file.name, { type: smaller.type })
    : file
}

async function redraw(file: File, maxSide: number): Promise<Blob | null> {
  // A bitmap comes upright, whichever way the camera was held.
  const bitmap = await createImageBitmap(file)
  const scale = Math.min(1, maxSide / Math.max(bitmap.width, bitmap.height))
  const canvas = document.createElement("canvas")
  canvas.width = Math.round(bitmap.width * scale)
  canvas.height = Math.round(bitmap.height * scale)
  const context = canvas.getContext("2d")
  if (!context) return null
  context.imageSmoothingQuality = "high"
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height)
  bitmap.close()
  // JPEG has no transparency to keep, and Safari writes a heavy PNG when asked for WebP.
  const type = /jpeg|hei[cf]/.test(file.type) ? "image/jpeg" : "image/webp"
  return new Promise((done) => canvas.toBlob(done, type, QUALITY))
}
