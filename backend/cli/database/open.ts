import { Failure, step } from "#setup/progress"
import type { DataFolder } from "../data-folder"
import { startCluster } from "./cluster"
import { connect } from "./connect"

export interface Database extends AsyncDisposable {
  url: string
}

const BAD_CERTIFICATE = /CERT|UNABLE_TO_VERIFY/

export async function openDatabase(url: string | undefined, folder: DataFolder): Promise<Database> {
  if (!url) return step("Starting PostgreSQL", () => startCluster(folder))
  try {
    await (await connect(url)).end()
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException
    if (BAD_CERTIFICATE.test(code ?? "")) {
      throw new Failure(
        `The certificate of DATABASE_URL failed its check: ${message}. If the database has a CA of its own, name that file with sslrootcert in the address.`,
      )
    }
    throw new Failure(`DATABASE_URL can't be reached: ${message || code}.`)
  }
  return { url, [Symbol.asyncDispose]: () => Promise.resolve() }
}
