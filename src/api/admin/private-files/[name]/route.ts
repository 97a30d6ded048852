import path from "node:path"
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import { notFound } from "../../../../errors"
import { isPrivate } from "../../../../medusa-patches/private-files"
import { sandbox } from "../../../uploads"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const name = String(req.params.name)
  if (!isPrivate(name) || name.includes("/")) notFound("There is no such file.")
  const files = req.scope.resolve(Modules.FILE)
  // On disk, only this says that a missing file is a 404.
  await files.retrieveFile(name)
  const content = await files.getAsBuffer(name)
  sandbox(res)
  res.type(path.extname(name)).send(content)
}
