import { run, sheetWrite } from "../../answer"

export const POST = sheetWrite((req) => run(req, String(req.params.id), "apply"))
