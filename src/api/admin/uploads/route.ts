import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { uploadFilesWorkflow } from "@medusajs/medusa/core-flows"
import { invalid } from "../../../refusals"
import { toStoredFile } from "./to-stored-file"

/** Replaces Medusa's route, which publishes any file under the name and the type that it claims. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const uploads = Array.isArray(req.files) ? req.files : []
  if (uploads.length === 0) invalid("No files were uploaded")

  const files = []
  for (const upload of uploads) files.push(await toStoredFile(req.scope, upload))
  const { result } = await uploadFilesWorkflow(req.scope).run({ input: { files } })
  res.json({ files: result })
}
