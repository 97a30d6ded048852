import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { SheetRow, SheetSummary } from "#contract/price-sheet"
import type { Change, Planned } from "../../../domain/prices/plan/change"

export type Task = NonNullable<SheetSummary["task"]>

/**
 * `started` is noted before a write, so that after a crash the sheet knows the value for its own.
 * `moot` was so already. `left` was not applied, and `kept` was not undone: both have a reason.
 */
export type State = "pending" | "started" | "done" | "moot" | "left" | "undone" | "kept"

export interface Step<Kind extends Change = Change> {
  position: number
  change: Kind
  state: State
}

export interface Outcome {
  position: number
  state: State
  reason?: string
  /** In the place of the planned one. */
  change?: Change
}

const TABLE = "price_sheet_change"

const TO_DO: Record<Task, State[]> = { apply: ["pending", "started"], undo: ["started", "done"] }
const SETTLED: Record<Task, State[]> = { apply: ["done", "moot", "left"], undo: ["undone", "kept"] }

const HAND_OVER = `
  with successor as (
    select distinct on (own.position) own.position, own.change -> 'from' as start,
      later.sheet_id as later_sheet, later.position as later_position,
      later.change ->> 'from' = own.change ->> 'to' as follows
    from ${TABLE} own
    join price_sheet own_sheet on own_sheet.id = own.sheet_id
    join price_sheet sheet on sheet.applied_at > own_sheet.applied_at
    join ${TABLE} later on later.sheet_id = sheet.id and later.state = 'done'
      and later.change ->> 'variant_id' = own.change ->> 'variant_id'
      and later.change ->> 'kind' = own.change ->> 'kind'
    where own.sheet_id = :sheet_id and own.position = any(:positions::int[])
    order by own.position, sheet.applied_at
  ), moved as (
    update ${TABLE} set change = jsonb_set(change::jsonb, '{from}', start::jsonb)::json
    from successor
    where follows and sheet_id = later_sheet and ${TABLE}.position = later_position
  )
  update ${TABLE} step set state = 'kept', reason = :reason
  from successor
  where follows and sheet_id = :sheet_id and step.position = successor.position
  returning step.position`

type RowResult = Pick<SheetRow, "left" | "outcome">

export interface Results extends Pick<SheetSummary, "changed"> {
  /** By their places, those that did not simply go through. */
  rows: Map<number, RowResult>
}

interface RowSteps {
  place: number
  steps: Pick<Outcome, "state" | "reason">[]
}

const RESULTS = `
  select count(*) filter (where states && '{started,done,undone,kept}')::int as changed,
    coalesce(json_agg(json_build_object('place', place, 'steps', steps))
      filter (where states && '{left,kept,moot}'), '[]') as unusual
  from (
    select place::int, array_agg(state) as states,
      json_agg(json_build_object('state', state, 'reason', reason) order by position) as steps
    from ${TABLE}, jsonb_array_elements_text(rows) as place where sheet_id = ? group by 1
  ) as by_row`

function resultOf(steps: RowSteps["steps"], task: Task): RowResult {
  if (steps.every(({ state }) => state === "moot")) return { outcome: "already" }
  const has = (wanted: State): boolean => steps.some(({ state }) => state === wanted)
  // A row that was never applied is not undone either, and keeps its reason.
  const reported = has("undone") || has("kept") ? "kept" : "left"
  const reasons = steps.flatMap(({ state, reason }) => (state === reported && reason) || [])
  if (reasons.length === 0) return {}
  const left = [...new Set(reasons)].join(" ")
  return has(task === "apply" ? "done" : "undone") ? { left, outcome: "partly" } : { left }
}

/** One sheet's writes, and how far each has come. */
export class Journal {
  constructor(
    private readonly database: Knex,
    private readonly sheet_id: string,
  ) {}

  async replace(changes: Planned[]): Promise<void> {
    await this.#own().delete()
    await this.database.raw(
      `insert into ${TABLE} (sheet_id, position, rows, change)
       select ?, position, (planned -> 'rows')::jsonb, planned -> 'change'
       from json_array_elements(?::json) with ordinality as each (planned, position)`,
      [this.sheet_id, JSON.stringify(changes)],
    )
  }

  /** Undoing goes backwards, so that a brand goes after its products. */
  async next(task: Task, limit: number): Promise<Step[]> {
    return await this.#own()
      .whereIn("state", TO_DO[task])
      .orderBy("position", task === "apply" ? "asc" : "desc")
      .limit(limit)
      .select<Step[]>("position", "change", "state")
  }

  async note(outcomes: Outcome[]): Promise<void> {
    if (outcomes.length === 0) return
    await this.database.raw(
      `update ${TABLE} as step
       set state = outcome.state, reason = outcome.reason, change = coalesce(outcome.change, step.change)
       from json_to_recordset(?::json) as outcome (position integer, state text, reason text, change json)
       where step.sheet_id = ? and step.position = outcome.position`,
      [JSON.stringify(outcomes), this.sheet_id],
    )
  }

  /** Photos that arrive are part of what the sheet made, and no reason to spare the product from an undo. */
  async followRevision(position: number, from: string, to: string): Promise<void> {
    const change = this.database.raw(
      "jsonb_set(change::jsonb, '{revision}', to_jsonb(?::text))::json",
      [to],
    )
    await this.#own()
      .where({ position })
      .whereRaw("change ->> 'revision' = ?", [from])
      .update({ change })
  }

  async changeAt<Kind extends Change>(position: number): Promise<Kind> {
    return (await this.#own().where({ position }).first<{ change: Kind }>("change")).change
  }

  async leaveRows(rows: number[], reason: string): Promise<void> {
    if (rows.length === 0) return
    await this.#own()
      .whereRaw("array(select jsonb_array_elements_text(rows)::int) && ?::int[]", [rows])
      .update({ state: "left", reason })
  }

  /**
   * Undoes those of the steps whose value a later sheet has changed again, by making that sheet's
   * step start from this one's. So sheets can be undone in any order. Gives their positions.
   */
  async handOver(steps: Step[], reason: string): Promise<number[]> {
    const { rows } = await this.database.raw<{ rows: { position: number }[] }>(HAND_OVER, {
      sheet_id: this.sheet_id,
      positions: steps.map(({ position }) => position),
      reason,
    })
    return rows.map(({ position }) => position)
  }

  async productIds(): Promise<string[]> {
    const rows = await this.#own()
      .whereRaw("change ->> 'product_id' is not null")
      .distinct<{ id: string }[]>(this.database.raw("change ->> 'product_id' as id"))
    return rows.map(({ id }) => id)
  }

  async progress(task: Task): Promise<SheetSummary["progress"]> {
    const counts = await this.#own()
      .groupBy("state")
      .select<{ state: State; count: number }[]>("state", this.database.raw("count(*)::int"))
    const sum = (states: State[]): number =>
      counts.reduce((total, { state, count }) => total + (states.includes(state) ? count : 0), 0)
    return { done: sum(SETTLED[task]), total: sum([...SETTLED[task], ...TO_DO[task]]) }
  }

  /** A row may stand for several writes, such as one for each colour, and each can end differently. */
  async results(task: Task): Promise<Results> {
    const { rows } = await this.database.raw<{ rows: [{ changed: number; unusual: RowSteps[] }] }>(
      RESULTS,
      [this.sheet_id],
    )
    const [{ changed, unusual }] = rows
    return {
      changed,
      rows: new Map(unusual.map(({ place, steps }) => [place, resultOf(steps, task)])),
    }
  }

  #own(): Knex.QueryBuilder {
    return this.database(TABLE).where({ sheet_id: this.sheet_id })
  }
}
