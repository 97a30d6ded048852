import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { notFound } from "../../../../errors"
import { BOOKS } from "../../../../modules/books"

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = String(req.params.id)
  if (!(await req.scope.resolve(BOOKS).undoEntry(id))) notFound("No entry has this id.")
  res.json({ id, object: "book_entry", deleted: true })
}
