import { promisify } from "node:util"
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { privateFilesFolder } from "../../../../environment"
import { notFound } from "../../../../refusals"
import { sandbox } from "../../../files"

/** Medusa's exports, and the sheets that were uploaded for its import. */
export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  sandbox(res)
  const options = { root: privateFilesFolder, cacheControl: false }
  const send = promisify<string, typeof options>(res.sendFile.bind(res))
  await send(String(req.params.name), options).catch(() => {
    if (!res.headersSent) notFound("There is no such file.")
  })
}
