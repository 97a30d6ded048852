import { appendFileSync, mkdirSync } from "node:fs"
import path from "node:path"
import { execa } from "execa"
import * as tar from "tar"
import { afterAll, expect, onTestFinished, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { queryAt } from "../support/database"
import { fixture } from "../support/fixtures"
import { expectFurnished, furnish } from "../support/furnish"
import { checkout, line } from "../support/orders"
import { postgresTool, startPooler, startPostgres } from "../support/postgres"
import { gadgethub, lastLine, OWNER, removeFolder, scratchFolder, startShop } from "../support/shop"

const cwd = scratchFolder()
const server = await startPostgres(cwd)
const pooler = await startPooler(`${cwd}/pooler`, server.port, "shop")
afterAll(async () => {
  await pooler.stop()
  await server.stop()
  removeFolder(cwd)
})
await queryAt(server.url("host", "postgres"), "create role shop login")

const asHost = (database: string, sql: string) => queryAt(server.url("host", database), sql)

/** The shop's user owns neither it nor `public`, and has a schema that comes first in its path. */
async function hostedDatabase(name: string) {
  await asHost("postgres", `create database ${name}`)
  await asHost(
    name,
    `grant create on schema public to shop;
     create schema shop authorization shop;
     create schema billing;
     create table billing."order" as select 1 as id;
     create table billing.mikro_orm_migrations as select 1 as id;
     create table public.neighbour as select 1 as id`,
  )
  return server.url("shop", name)
}

const command = (DATABASE_URL: string, ...args: string[]) =>
  gadgethub(args, { cwd, env: { DATABASE_URL } }).ended

async function open(DATABASE_URL: string) {
  const shop = await startShop({
    cwd,
    env: { ...OWNER, DATABASE_URL },
    args: ["start", "--no-demo"],
  })
  onTestFinished(async () => void (await shop.stop()))
  return { ...shop, admin: await signInAsOwner(shop.url, OWNER.ADMIN_EMAIL, OWNER.ADMIN_PASSWORD) }
}

/** All that PostgreSQL's own tool finds in the shop's schema. */
async function pgDump(database: string) {
  const rowless = ["session", "form_attempt"].map((table) => `--exclude-table-data=${table}`)
  const flags = ["--schema=public", "--exclude-table=neighbour", "--no-owner", "--no-privileges"]
  const url = server.url("host", database)
  const { stdout } = await execa(postgresTool("pg_dump"), [...flags, ...rowless, url])
  return (
    stdout
      // PostgreSQL 17 could not read a backup that named these.
      .replaceAll(/CONSTRAINT \w+_not_null /g, "")
      // PostgreSQL moves this cast onto each element when it reads the definition again.
      .replaceAll(/\(ARRAY\[(.*?)\]\)::text\[\]/g, (_, list) => {
        return `ARRAY[(${list.replaceAll(", ", ")::text, (")})::text]`
      })
      .split("\n")
      .filter((each) => !/^(\\(un)?restrict|COMMENT|--|$)/.test(each))
  )
}

test("a database that can't be used is refused with the cause", async () => {
  const refusal = async (url: string) => lastLine(await command(url, "key"))

  expect(await refusal(server.url("shop", "postgres", "sslmode=require"))).toMatch(
    /^1 gadgethub: The certificate of DATABASE_URL .*self-signed.*sslrootcert/,
  )
  expect(await refusal(server.url("shop", "postgres"))).toMatch(
    /^1 .*run: grant usage, create on schema public to "shop"$/,
  )
  expect(await refusal(pooler.url("statements"))).toMatch(/^1 .*statement pooling mode/)
})

test("over TLS, the shop takes an order, and its backup restores to what pg_dump sees", async () => {
  await hostedDatabase("first")
  const nearby = `sslmode=verify-full&sslrootcert=${path.relative(cwd, server.certificate)}`
  const url = server.url("shop", "first", nearby)
  const shop = await open(url)
  await furnish(shop.url, shop.admin)
  await shop.stop()
  await queryAt(
    server.url("shop", "first"),
    `set search_path = public;
     create view "Owner's report" as select display_id from "order";
     create table notes (id serial, body text collate "C" not null default ';', size int
       generated always as (length(body)) stored);
     insert into notes (body) values (E'COPY x FROM stdin;\\n\\\\.\\n'), ('')`,
  )
  const before = await pgDump("first")

  const { output } = await command(url, "backup", "shop.tar.gz")

  expect(output).toContain("Left out, as another user's: public.neighbour.")
  expect(lastLine(await command(url, "restore", "shop.tar.gz", "--force"))).toMatch(/^0 Restored/)
  expect(await pgDump("first")).toEqual(before)
  expect(await asHost("first", `table neighbour union all table billing."order"`)).toHaveLength(2)
  expect(await asHost("first", "select from pg_tables where schemaname = 'shop'")).toEqual([])

  // The release restores with `psql`, which is how an upgrade is gone back on.
  await asHost("postgres", "create database by_psql")
  await tar.extract({ file: `${cwd}/shop.tar.gz`, cwd }, ["database.sql"])
  const script = ["--set=ON_ERROR_STOP=1", "--file", `${cwd}/database.sql`]
  await execa(postgresTool("psql"), [...script, server.url("host", "by_psql")])
  expect(await pgDump("by_psql")).toEqual(before)
})

test("what a backup can't hold, and what a restore would destroy, is named", async () => {
  const url = server.url("shop", "first")
  await asHost("first", `create view billing.sales as select id from public."order"`)
  expect(lastLine(await command(url, "restore", "shop.tar.gz", "--force"))).toMatch(
    /^1 .*is as it was: .*view billing.sales depends on table public."order"/,
  )

  await queryAt(url, "create domain public.rupees as integer")
  expect(lastLine(await command(url, "backup", "never.tar.gz"))).toMatch(
    /^1 .*can't hold the type public.rupees/,
  )
})

test("behind a pooler, format 1 is restored and upgraded, and takes an order", async () => {
  await hostedDatabase("pooled")
  const url = pooler.url("pooled")
  expect(lastLine(await command(url, "key"))).toMatch(/^1 .*alter role "shop" set search_path/)
  await asHost("pooled", "drop schema shop")
  // Format 1 holds every schema of the database that it was made from.
  const { file, made } = fixture("format-1")
  const parts = `${cwd}/parts`
  mkdirSync(parts)
  await tar.extract({ file, cwd: parts })
  const others = String.raw`-- Data for Name: order; Type: TABLE DATA; Schema: billing; Owner: -
COPY billing."order" (id) FROM stdin;
2
\.`
  appendFileSync(`${parts}/database.sql`, others)
  await execa({ cwd: parts })`tar -czf ../wider.tar.gz manifest.json secret database.sql uploads`

  const { output } = await command(url, "restore", "wider.tar.gz")

  expect(output).toMatch(/Left out, as not the shop's: the schemas billing.\nRestored/)
  const shop = await open(url)
  await expectFurnished(shop.url, made)
  const { variants } = await shop.admin.createProduct()
  expect((await checkout(shop.admin.store, [line(variants[0])])).status).toBe(200)
  expect(shop.output()).not.toContain('"level":"error"')
})
