import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { HttpTypes } from "@medusajs/framework/types"

/**
 * What is put straight into a bucket can't be judged. So on S3 too the answer is that of Medusa's
 * local disk, on which its SDK posts the file to `/admin/uploads`.
 */
export function POST(
  req: MedusaRequest<HttpTypes.AdminUploadPreSignedUrlRequest>,
  res: MedusaResponse<HttpTypes.AdminUploadPreSignedUrlResponse>,
): void {
  const { originalname, mime_type, size } = req.validatedBody
  const extension = originalname.split(".").at(-1) ?? ""
  res.json({
    url: "/admin/uploads",
    filename: originalname,
    originalname,
    extension,
    mime_type,
    size,
  })
}
