import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { MedusaError } from "@medusajs/framework/utils"
import { backupsFolder } from "../../../../environment"
import { readBackups } from "../../../../queries/backups"

export async function GET({ params }: MedusaRequest, res: MedusaResponse): Promise<void> {
  const backup = (await readBackups()).find(({ name }) => name === params.name)
  if (!backup) throw new MedusaError(MedusaError.Types.NOT_FOUND, "There is no such backup.")
  res.download(backup.name, backup.name, { root: backupsFolder, cacheControl: false })
}
