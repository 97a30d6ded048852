import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { uuid } from "#contract/schemas/fields"
import { DEMAND } from "../../../../modules/demand"
import { parse } from "../../../validation"

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = parse(uuid, req.params.id)
  await req.scope.resolve(DEMAND).searches.remove(id)
  res.json({ id, object: "empty_search", deleted: true })
}
