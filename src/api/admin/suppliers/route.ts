import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readSuppliers } from "../../../queries/books/purchases"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ suppliers: await readSuppliers(req.scope) })
}
