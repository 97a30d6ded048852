import path from "node:path"
import { packageRoot } from "#setup/places"
import { Failure } from "#setup/progress"
import { DataFolder } from "../../cli/data-folder"
import { startCluster } from "../../cli/database/cluster"
import { connect } from "../../cli/database/connect"

export const BENCH_FOLDER = path.join(packageRoot, ".cache", "bench")

export const DATABASE_LOG = path.join(BENCH_FOLDER, "cluster", "postgres", "log")

/** One PostgreSQL for the shops and their baseline. Its databases stay from run to run. */
export interface Databases extends AsyncDisposable {
  has(name: string): Promise<boolean>
  /** Makes a database anew, empty or as a copy of another, and gives its address. */
  create(name: string, original?: string): Promise<string>
}

export async function openDatabases(): Promise<Databases> {
  const folder = new DataFolder(path.join(BENCH_FOLDER, "cluster"))
  const claim = folder.claim()
  if (!claim) throw new Failure("The benchmark is already running.")
  const cluster = await startCluster(folder)
  const client = await connect(cluster.url)
  return {
    async has(name) {
      const found = await client.query("select from pg_database where datname = $1", [name])
      return found.rowCount === 1
    },
    async create(name, original = "template0") {
      await client.query(`drop database if exists ${name}`)
      await client.query(`create database ${name} template ${original}`)
      return new URL(name, cluster.url).href
    },
    async [Symbol.asyncDispose]() {
      await client.end()
      await cluster[Symbol.asyncDispose]()
      claim[Symbol.dispose]()
    },
  }
}
