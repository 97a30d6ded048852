import { Failure, step } from "#setup/progress"
import { settleSecret } from "../backup/secret"
import type { DataFolder } from "../data-folder"
import { startCluster } from "./cluster"
import { connect } from "./connect"

export interface Database extends AsyncDisposable {
  url: string
}

const BAD_CERTIFICATE = /CERT|UNABLE_TO_VERIFY/

/** The migrations use `create or replace trigger`. */
const OLDEST_VERSION = 14

export async function openDatabase(url: string | undefined, folder: DataFolder): Promise<Database> {
  const database = await (url
    ? reach(url)
    : step("Starting PostgreSQL", () => startCluster(folder)))
  await settleSecret(folder, database.url).catch(async (error: unknown) => {
    await database[Symbol.asyncDispose]()
    throw error
  })
  return database
}

interface Facts {
  major: number
  role: string
  /** Where a new table would go. */
  schema: string | null
  may_create: boolean | null
}

async function reach(url: string): Promise<Database> {
  await using client = await connect(url).catch(unreachable)
  // A pooler in statement mode refuses this, and says so.
  await client.query("begin").catch(({ message }: Error) => {
    throw new Failure(`DATABASE_URL can't be used for transactions: ${message}.`)
  })
  const { rows } = await client.query<Facts>(`
    select current_setting('server_version_num')::int / 10000 as major, current_user as role,
      current_schema() as schema,
      (select has_schema_privilege(oid, 'create') from pg_namespace where nspname = 'public') as may_create`)
  for (const { major, role, schema, may_create } of rows) {
    if (major < OLDEST_VERSION) {
      throw new Failure(
        `DATABASE_URL is PostgreSQL ${major}. It must be ${OLDEST_VERSION} or later.`,
      )
    }
    if (!may_create) {
      throw new Failure(
        `The user of DATABASE_URL can't make tables. Have the database's owner run: grant usage, create on schema public to ${client.escapeIdentifier(role)}`,
      )
    }
    if (schema !== "public") await putPublicFirst(url, client.escapeIdentifier(role))
  }
  await client.query("commit")
  return { url, [Symbol.asyncDispose]: () => Promise.resolve() }
}

/** Medusa reads from `public`, but its migrations write to the first schema of the user's path. */
async function putPublicFirst(url: string, role: string): Promise<void> {
  // Every connection of this process and of its children takes this.
  process.env.PGOPTIONS = `${process.env.PGOPTIONS ?? ""} -c search_path=public`
  await using client = await connect(url).catch(() => undefined)
  if ((await client?.query("select where current_schema() = 'public'"))?.rowCount) return
  throw new Failure(
    `The user of DATABASE_URL has another schema before public, and its pooler or its options keep that. Run: alter role ${role} set search_path = public`,
  )
}

function unreachable({ message, code }: NodeJS.ErrnoException): never {
  if (BAD_CERTIFICATE.test(code ?? "")) {
    throw new Failure(
      `The certificate of DATABASE_URL failed its check: ${message}. If the database has a CA of its own, name that file with sslrootcert in the address.`,
    )
  }
  throw new Failure(`DATABASE_URL can't be reached: ${message || code}.`)
}
