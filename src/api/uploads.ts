import type { ServerResponse } from "node:http"
import { promisify } from "node:util"
import type { MedusaRequest, MiddlewareRoute } from "@medusajs/framework/http"
import express, { type Request } from "express"
import multer, { type MulterError } from "multer"
import { PUBLIC_FILES_PATH, UPLOAD_SECONDS, type FileRules } from "#contract/pictures"
import { MAX_SHEET_BYTES } from "#contract/price-sheet"
import { oneLine } from "#contract/text"
import type { SheetFile } from "../domain/files/file"
import { publicFilesFolder } from "../environment"
import { invalid } from "../errors"
import { guard, type Guard } from "./guards/guard"
import { taking } from "./validation"

/** Room for a form's boundaries, headers and text fields. */
const ENVELOPE_BYTES = 100_000

/** Multer's types leave out the name of the file. */
type FormError = MulterError & { filename?: string }

/** Reads the form's `file` into `req.file`, and keeps nothing past the limit. */
export function oneFile(rules: FileRules): Guard {
  return taking({ file: "file" }, readForm(rules, 1, `Send one file, in the form's field "file"`))
}

/** Reads the form's `files` into `req.files`. */
export function manyFiles(rules: FileRules, count: number): Guard {
  return readForm(rules, count, `Send at most ${count} files, in the form's field "files"`)
}

export const sheetFile = oneFile({
  maxBytes: MAX_SHEET_BYTES,
  tooLarge: () =>
    `A sheet can be at most ${MAX_SHEET_BYTES / 2 ** 20} MB. Split this one into smaller files.`,
})

const MAX_NAME_LENGTH = 100

/** What `sheetFile` has read. */
export function sheetFileOf({ file }: MedusaRequest): SheetFile {
  if (!file) invalid(`Send the sheet in the form's field "file".`)
  return { name: oneLine(file.originalname.slice(-MAX_NAME_LENGTH)), bytes: file.buffer }
}

function readForm({ maxBytes, tooLarge }: FileRules, count: number, usage: string): Guard {
  const limits = { fileSize: maxBytes, files: count, fields: 10, fieldSize: ENVELOPE_BYTES }
  const form = multer({ limits, defParamCharset: "utf8" })
  const read = promisify(count === 1 ? form.single("file") : form.array("files"))
  return guard(async (req, res) => {
    // Multer would refuse it only once the whole of it had arrived.
    const length = Number(req.headers["content-length"])
    if (length > count * maxBytes + ENVELOPE_BYTES) invalid(tooLarge("upload"))

    await read(req as Request, res).catch((error: FormError) => {
      const isTooLarge = error.code === "LIMIT_FILE_SIZE"
      invalid(isTooLarge ? tooLarge(error.filename ?? "upload") : `${usage}: ${error.message}.`)
    })
    // Some of Medusa's routes read the form next, with no limits, and would wait for it for ever.
    delete req.headers["content-type"]
  })
}

/** An uploaded page or SVG shares the shop's origin, and must never run in it. */
export function sandbox(res: ServerResponse): void {
  res.setHeader("Content-Security-Policy", "default-src 'none'; sandbox")
}

const options = {
  index: false,
  redirect: false,
  setHeaders: sandbox,
  maxAge: UPLOAD_SECONDS * 1000,
}

/** Medusa serves only a folder inside its build, and a shop's files live in the data folder. */
export const fileMiddlewares: MiddlewareRoute[] = [
  { matcher: PUBLIC_FILES_PATH, middlewares: [express.static(publicFilesFolder, options)] },
]
