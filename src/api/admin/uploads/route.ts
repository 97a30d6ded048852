import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { MedusaContainer } from "@medusajs/framework/types"
import { uploadFilesWorkflow, type UploadFilesWorkflowInput } from "@medusajs/medusa/core-flows"
import { PRODUCT_PICTURE } from "#contract/pictures"
import { fitInside, readPicture, type Upload } from "../../../domain/products/pictures"
import { invalid } from "../../../errors"
import { requireProductSheet } from "./validators"

/** Replaces Medusa's route, which publishes any file under the name and the type that it claims. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const uploads = Array.isArray(req.files) ? req.files : []
  if (uploads.length === 0) invalid("No files were uploaded")

  const files = []
  for (const upload of uploads) files.push(await toStoredFile(req.scope, upload))
  const { result } = await uploadFilesWorkflow(req.scope).run({ input: { files } })
  res.json({ files: result })
}

type StoredFile = UploadFilesWorkflowInput["files"][number]

/** A picture for everybody to see, or a sheet for the dashboard's product import. */
async function toStoredFile(container: MedusaContainer, file: Upload): Promise<StoredFile> {
  if (/\.csv$/i.test(file.originalname)) return toProductSheet(container, file)
  const content = await readPicture(file, PRODUCT_PICTURE, fitInside)
  return { filename: "picture.webp", mimeType: "image/webp", access: "public", content }
}

async function toProductSheet(container: MedusaContainer, file: Upload): Promise<StoredFile> {
  await requireProductSheet(container, file)
  const content = file.buffer.toString("base64")
  return { filename: "import.csv", mimeType: "text/csv", access: "private", content }
}
