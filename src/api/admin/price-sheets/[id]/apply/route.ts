import type { SheetApproval } from "#contract/price-sheet"
import { runTask, sheetWrite } from "../../write"

export const POST = sheetWrite<SheetApproval>((req) =>
  runTask(req, String(req.params.id), "apply", req.validatedBody),
)
