import { Failure } from "#setup/progress"
import type { Running } from "../keep-running"
import { connect } from "./connect"

/** PostgreSQL is no child of this process, so its end shows only in a connection that is lost. */
export async function watch(url: string): Promise<Running> {
  const client = await connect(url)
  const crashed = new Promise<never>((_, reject) => {
    client.once("error", () => reject(new Failure("PostgreSQL ended unexpectedly.")))
  })
  return { crashed, [Symbol.asyncDispose]: () => client.end() }
}
