import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import type { Paging } from "#contract/limits"
import type {
  PriceSheet,
  SheetApproval,
  SheetPage,
  SheetReport,
  SheetRow,
  SheetSummary,
} from "#contract/price-sheet"
import type { PreviewResult, PreviewSource } from "../../../domain/prices/preview"
import { notAllowed, notFound } from "../../../errors"
import { Journal, type Results, type Task } from "./journal"
import { countRows, RECORD_COLUMNS, summaryOf, type SheetRecord } from "./record"
import { SavedAnswers } from "./saved-answers"

export type Preview = Pick<
  SheetRecord,
  "id" | "name" | "kind" | "markup" | "category" | "columns" | "previewed_at"
> &
  Partial<Pick<SheetRecord, "created_by">>

interface Long {
  rows: SheetRow[]
  reading: SheetReport
}

const TABLE = "price_sheet"
const KEPT_PREVIEWS = 50
const INTERRUPTED = { status: "failed", failure: "The shop stopped while this sheet was running." }

const NO_LONGER_A_PREVIEW = "This sheet has been applied, and can't be changed."

/** Keeps sheets and their progress. Their effects on the shop are the workflows' to make. */
export class PriceSheetService {
  readonly savedAnswers: SavedAnswers
  private readonly database: Knex

  constructor(dependencies: { [ContainerRegistrationKeys.PG_CONNECTION]: Knex }) {
    this.database = dependencies[ContainerRegistrationKeys.PG_CONNECTION]
    this.savedAnswers = new SavedAnswers(this.database)
  }

  journal(id: string): Journal {
    return new Journal(this.database, id)
  }

  async savePreview(
    preview: Preview,
    { rows, changes, reading, source }: PreviewResult,
  ): Promise<void> {
    const json = {
      markup: preview.markup,
      columns: preview.columns,
      counts: countRows(rows),
      rows,
      reading,
      source,
    }
    const texts = Object.entries(json).map(([name, value]) => [name, JSON.stringify(value)])
    await this.database.transaction(async (transaction) => {
      const saved = await transaction(TABLE)
        .insert({ ...preview, ...Object.fromEntries(texts) })
        .onConflict("id")
        .merge()
        .where(`${TABLE}.status`, "preview")
        .returning("id")
      if (saved.length === 0) notAllowed(NO_LONGER_A_PREVIEW)
      await new Journal(transaction, preview.id).replace(changes)
    })
    if (preview.kind === "by_hand") return
    const previews = (): Knex.QueryBuilder => this.database(TABLE).where({ status: "preview" })
    const older = previews().select("id").orderBy("previewed_at", "desc").offset(KEPT_PREVIEWS)
    await previews().whereIn("id", older).delete()
  }

  async record(id: string): Promise<SheetRecord> {
    const record = await this.database(TABLE)
      .where({ id })
      .first<SheetRecord | undefined>(RECORD_COLUMNS)
    if (record?.status !== "running")
      return record ?? notFound("There is no such sheet. Upload it again.")
    const [interrupted] = await this.database(TABLE)
      .where({ id, status: "running" })
      .whereRaw(`not ${IS_LOCKED}`)
      .update(INTERRUPTED)
      .returning<SheetRecord[]>(RECORD_COLUMNS)
    return interrupted ?? record
  }

  async source(id: string): Promise<PreviewSource> {
    const [source] = await this.database(TABLE)
      .where({ id })
      .pluck<(PreviewSource | null)[]>("source")
    return source ?? notAllowed(NO_LONGER_A_PREVIEW)
  }

  async sheet(id: string, withRows: boolean): Promise<Omit<PriceSheet, "photos">> {
    const record = await this.record(id)
    const [[summary, results], long] = await Promise.all([
      this.summarize(record),
      withRows ? this.database(TABLE).where({ id }).first<Long>("rows", "reading") : undefined,
    ])
    const { rows = [], reading = { unread: [], headings: [], questions: [] } } = long ?? {}
    return {
      ...summary,
      ...reading,
      columns: record.columns,
      rows: rows.map((row, at) => ({ ...row, ...results.rows.get(at) })),
    }
  }

  async list({ limit, offset }: Paging): Promise<SheetPage> {
    const ids = await this.database(TABLE)
      .whereNotNull("applied_at")
      .orderBy("applied_at", "desc")
      .pluck<string[]>("id")
    const sheets: SheetSummary[] = []
    for (const id of ids.slice(offset, offset + limit)) {
      sheets.push((await this.summarize(await this.record(id)))[0])
    }
    return { sheets, count: ids.length }
  }

  /** Waits a little for a sheet that is running, and then refuses. */
  async withLock(work: () => Promise<void>): Promise<void> {
    await withSheetLock(this.database, async () => {
      await this.database(TABLE).where({ status: "running" }).update(INTERRUPTED)
      await work()
    })
  }

  /** With `steep_rows`, a preview's other steep rows are left alone, also by a later try. */
  async begin(
    id: string,
    task: Task,
    by: string,
    { steep_rows }: SheetApproval = {},
  ): Promise<void> {
    const action = task === "apply" ? "applied" : "undone"
    const signature = { [`${action}_at`]: new Date(), [`${action}_by`]: by }
    const running = { status: "running", task, failure: null, source: null, ...signature }
    if (!steep_rows) return void (await this.database(TABLE).where({ id }).update(running))
    await this.database.transaction(async (transaction) => {
      const preview = transaction(TABLE).where({ id, status: "preview" }).forUpdate()
      const [rows = []] = await preview.pluck<SheetRow[][]>("rows")
      const ticked = new Set(steep_rows)
      const unticked = rows.flatMap(({ steep }, at) => (steep && !ticked.has(at) ? at : []))
      await new Journal(transaction, id).leaveRows(unticked, "This steep change was not ticked.")
      await transaction(TABLE).where({ id }).update(running)
    })
  }

  async end(id: string, ending: Pick<SheetRecord, "status" | "failure">): Promise<void> {
    await this.database(TABLE).where({ id }).update(ending)
  }

  private async summarize(record: SheetRecord): Promise<[SheetSummary, Results]> {
    const journal = new Journal(this.database, record.id)
    const task = record.task ?? "apply"
    const [progress, results] = await Promise.all([
      journal.progress(task),
      record.task ? journal.results(task) : { changed: 0, rows: new Map<never, never>() },
    ])
    return [summaryOf(record, progress, results), results]
  }
}

/** The two halves of an advisory lock's key, which `pg_locks` shows as they are. */
const LOCK_KEY = [0x5348, 0x4554]
const TIMEOUT = "5s"
const LOCK_NOT_AVAILABLE = "55P03"

const LOCK = `
  set local lock_timeout = '${TIMEOUT}';
  set local idle_in_transaction_session_timeout = 0;
  select pg_advisory_xact_lock(${LOCK_KEY.join()})`

/** One sheet runs at a time. PostgreSQL holds the lock, and so lets it go when a server dies. */
function withSheetLock(database: Knex, work: () => Promise<void>): Promise<void> {
  return database.transaction(async (transaction) => {
    await transaction.raw(LOCK).catch((error: Error & { code?: string }) => {
      if (error.code !== LOCK_NOT_AVAILABLE) throw error
      notAllowed("Another sheet is running. Try again when it has finished.")
    })
    await work()
  })
}

/** SQL that is true while some server is running a sheet. */
const IS_LOCKED = `exists (
  select from pg_locks join pg_database on pg_database.oid = database
  where locktype = 'advisory' and granted and datname = current_database()
    and (classid, objid, objsubid) = (${LOCK_KEY.join()}, 2))`
