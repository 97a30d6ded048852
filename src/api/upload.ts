import { promisify } from "node:util"
import { MedusaError } from "@medusajs/framework/utils"
import type { Request } from "express"
import multer, { MulterError } from "multer"
import { guard, type Guard } from "./guards/guard"

/** Reads the form's `file` into `req.file`, and keeps nothing past the limit. */
export function oneFile(maxBytes: number, tooLarge: string): Guard {
  const read = promisify(
    multer({ limits: { fileSize: maxBytes - 1, files: 1, fields: 10 } }).single("file"),
  )
  return guard(async (req, res) => {
    await read(req as Request, res).catch((error: Error) => {
      const isTooLarge = error instanceof MulterError && error.code === "LIMIT_FILE_SIZE"
      const message = isTooLarge
        ? tooLarge
        : `Send one file, in the form's field "file": ${error.message}.`
      throw new MedusaError(MedusaError.Types.INVALID_DATA, message)
    })
  })
}
