import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { backupsFolder } from "../../../../environment"
import { readBackups } from "../../../../queries/backups"
import { notFound } from "../../../../refusals"

export async function GET({ params }: MedusaRequest, res: MedusaResponse): Promise<void> {
  const backup = (await readBackups()).find(({ name }) => name === params.name)
  if (!backup) notFound("There is no such backup.")
  res.download(backup.name, backup.name, { root: backupsFolder, cacheControl: false })
}
