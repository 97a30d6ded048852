import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { backupsFolder } from "../../../../environment"
import { notFound } from "../../../../errors"
import { readBackups } from "../../../../queries/shop/backups"

export async function GET({ params }: MedusaRequest, res: MedusaResponse): Promise<void> {
  const backup = (await readBackups()).find(({ name }) => name === params.name)
  if (!backup) notFound("There is no such backup.")
  res.download(backup.name, backup.name, { root: backupsFolder, cacheControl: false })
}
