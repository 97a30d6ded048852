import { runTask, sheetWrite } from "../../write"

export const POST = sheetWrite((req) => runTask(req, String(req.params.id), "undo"))
