import { runTask, sheetWrite } from "../../answer"

export const POST = sheetWrite((req) => runTask(req, String(req.params.id), "apply"))
