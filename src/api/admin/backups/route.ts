import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readBackups } from "../../../queries/backups"

export async function GET(_: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ backups: await readBackups() })
}
