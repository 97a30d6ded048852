import type { MedusaContainer } from "@medusajs/framework/types"
import type { UploadFilesWorkflowInput } from "@medusajs/medusa/core-flows"
import { PRODUCT_PICTURE } from "#contract/pictures"
import { readPicture, type Upload } from "../../pictures/read-picture"
import { whole } from "../../pictures/shapes"
import { requireProductSheet } from "./product-sheet"

type StoredFile = UploadFilesWorkflowInput["files"][number]

/** A picture for everybody to see, or a sheet for the dashboard's product import. */
export async function toStoredFile(container: MedusaContainer, file: Upload): Promise<StoredFile> {
  if (/\.csv$/i.test(file.originalname)) return toProductSheet(container, file)
  const content = await readPicture(file, PRODUCT_PICTURE, whole)
  return { filename: "picture.webp", mimeType: "image/webp", access: "public", content }
}

async function toProductSheet(container: MedusaContainer, file: Upload): Promise<StoredFile> {
  await requireProductSheet(container, file)
  const content = file.buffer.toString("base64")
  return { filename: "import.csv", mimeType: "text/csv", access: "private", content }
}
