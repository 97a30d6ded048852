import { readFileSync, statSync } from "node:fs"
import path from "node:path"
import { eventually } from "./api"
import { inDatabase } from "./database"

/** What goes by the clock: the polls of the version, the jobs, and the check of a remembered key. */
const POLLING = /catalog_change|catalog_state|shop_setting|carousel_|workflow_execution|api_key/

const DUE = "select from catalog_change where coalesce(due_at, now()) <= now()"

/** Counts the statements that PostgreSQL itself logs. */
export async function watchQueries(cwd: string) {
  const log = path.join(cwd, ".gadgethub/postgres/log")
  const since = (start: number) => readFileSync(log).subarray(start).toString()

  async function setLogging(value: string) {
    await inDatabase(cwd, `alter system set log_statement = ${value}`)
    await inDatabase(cwd, "select pg_reload_conf()")
  }

  async function countOnce(work: () => Promise<unknown>) {
    const start = statSync(log).size
    await work()
    return since(start)
      .split(/ LOG: +(?:statement|execute \S+): /)
      .slice(1)
      .filter((statement) => !POLLING.test(statement)).length
  }

  const start = statSync(log).size
  await setLogging("'all'")
  await eventually("statements are logged", () => POLLING.test(since(start)))

  return {
    /** The least of three tries, since what an earlier request set going can add to any one. */
    async during(work: () => Promise<unknown>, beforeEach?: () => Promise<unknown>) {
      const counts = []
      for (let turn = 0; turn < 3; turn++) {
        await beforeEach?.()
        await eventually(
          "the read model rests",
          async () => (await inDatabase(cwd, DUE)).length === 0,
        )
        counts.push(await countOnce(work))
      }
      return Math.min(...counts)
    },
    [Symbol.asyncDispose]: () => setLogging("default"),
  }
}
