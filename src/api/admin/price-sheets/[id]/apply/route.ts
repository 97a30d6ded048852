import type { SheetApproval } from "#contract/price-sheet"
import { runTask, sheetWrite } from "../../answer"

export const POST = sheetWrite<SheetApproval>((req) =>
  runTask(req, String(req.params.id), "apply", req.validatedBody),
)
