import type { Client } from "pg"

/** A table, a function, a type or the like. */
export interface DatabaseObject {
  oid: number
  /** As `drop` calls it. */
  type: string
  /** With its schema, and quoted. */
  name: string
  is_shops: boolean
  /** A function that takes or gives a table's rows, and so can't outlast the table. */
  takes_rows: boolean
}

// The first superuser's objects have no row in `pg_shdepend`, and its id is always 10.
const OBJECTS = `
  select member.objid as oid, object.type, object.identity as name,
    pg_has_role(owner, 'usage') or owner in (
      select relowner from pg_class where oid = to_regclass('public.shop_migration')
    ) as is_shops,
    member.classid = 'pg_proc'::regclass and exists (
      select from pg_depend join pg_type on pg_type.oid = refobjid and typrelid <> 0
      where (classid, objid, refclassid) = (member.classid, member.objid, 'pg_type'::regclass)
    ) as takes_rows
  from pg_depend member, pg_identify_object(member.classid, member.objid, 0) object,
    coalesce((
      select refobjid from pg_shdepend join pg_database on pg_database.oid = dbid
      where datname = current_database() and deptype = 'o'
        and (classid, objid) = (member.classid, member.objid)
    ), 10) owner
  where member.refclassid = 'pg_namespace'::regclass and member.refobjid = 'public'::regnamespace
    and member.deptype = 'n' and not exists (
      select from pg_depend
      where (classid, objid) = (member.classid, member.objid) and deptype in ('e', 'i')
    )
  order by member.objid`

/**
 * What the schema `public` holds, oldest first, without the parts of extensions. The shop's are
 * those of its user: a database may have other users, and other schemas.
 */
export async function listObjects(database: Client): Promise<DatabaseObject[]> {
  return (await database.query<DatabaseObject>(OBJECTS)).rows
}

/** Each kind before those that it may need. */
const DROPPED = [
  "view",
  "materialized view",
  "table",
  "sequence",
  "function",
  "procedure",
  "type",
  "text search configuration",
]

/** Never with `cascade`, which would take along what somebody has built on the shop's tables. */
export async function dropShop(database: Client): Promise<void> {
  const objects = (await listObjects(database)).filter(({ is_shops }) => is_shops)
  for (const group of [objects.filter(({ takes_rows }) => takes_rows), objects]) {
    for (const kind of DROPPED) {
      const names = group.filter(({ type }) => type === kind).map(({ name }) => name)
      if (names.length > 0) await database.query(`drop ${kind} if exists ${names.join()}`)
    }
  }
}
