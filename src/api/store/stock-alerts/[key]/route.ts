import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { DEMAND } from "../../../../modules/demand"
import { uuid } from "../../../fields"
import { parse } from "../../../validation"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ waiting: await req.scope.resolve(DEMAND).alerts.has(parse(uuid, req.params.key)) })
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await req.scope.resolve(DEMAND).alerts.remove({ key: parse(uuid, req.params.key) })
  res.json({})
}
