import { Failure, step } from "#setup/progress"
import type { DataFolder } from "../data-folder"
import { startCluster } from "./cluster"
import { connect } from "./connect"

export interface Database extends AsyncDisposable {
  url: string
}

export async function openDatabase(url: string | undefined, folder: DataFolder): Promise<Database> {
  if (!url) return step("Starting PostgreSQL", () => startCluster(folder))
  try {
    await (await connect(url)).end()
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException
    throw new Failure(`DATABASE_URL can't be reached: ${message || code}.`)
  }
  return { url, [Symbol.asyncDispose]: () => Promise.resolve() }
}
