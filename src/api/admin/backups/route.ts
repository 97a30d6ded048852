import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { parseBackupNames } from "#contract/backups"
import { unavailable } from "#contract/errors"
import { askCommand, readBackupOverview, readBackups } from "../../../queries/shop/backups"

export async function GET(_: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await readBackupOverview())
}

export async function POST(_: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { name = "", making, failure } = await askCommand("make")
  const backup = (await readBackups()).find((each) => each.name === name)
  if (making === name)
    res.status(202).json({ backup: { ...parseBackupNames([name])[0], bytes: 0 } })
  else if (backup) res.json({ backup })
  else res.status(503).json(unavailable("backup_failed", `The backup failed. ${failure}`))
}
