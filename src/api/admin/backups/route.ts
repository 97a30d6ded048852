import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { backupsAmong } from "#contract/backups"
import { askBackupKeeper } from "../../../backup-keeper"
import { readBackupOverview, readBackups } from "../../../queries/backups"

export async function GET(_: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await readBackupOverview())
}

export async function POST(_: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { name = "", making, failure } = await askBackupKeeper("make")
  const backup = (await readBackups()).find((each) => each.name === name)
  if (making === name) res.status(202).json({ backup: { ...backupsAmong([name])[0], bytes: 0 } })
  else if (backup) res.json({ backup })
  else res.status(503).json({ type: "unavailable", message: `The backup failed. ${failure}` })
}
