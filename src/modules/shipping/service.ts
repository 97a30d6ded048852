import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import type { Paging } from "#contract/limits"
import type { StatementSummary } from "#contract/shipping"
import type { SettlementRecord, StatementRecord } from "../../domain/shipping/statement"
import { notFound } from "../../errors"

const STATEMENTS = "courier_statement"
const SETTLEMENTS = "courier_settlement"

/** Couriers' statements, and their charges, which Medusa's orders have no place for. */
export class ShippingService {
  private readonly database: Knex

  constructor(dependencies: { [ContainerRegistrationKeys.PG_CONNECTION]: Knex }) {
    this.database = dependencies[ContainerRegistrationKeys.PG_CONNECTION]
  }

  async addStatement({
    entries,
    unread,
    ...row
  }: Pick<StatementRecord, "id" | "name" | "entries" | "unread">): Promise<void> {
    await this.database(STATEMENTS).insert({
      ...row,
      entries: JSON.stringify(entries),
      unread: JSON.stringify(unread),
    })
  }

  async statement(id: string): Promise<StatementRecord> {
    return (
      (await this.database<StatementRecord>(STATEMENTS).where({ id }).first()) ??
      notFound("No statement has this id.")
    )
  }

  async statements({
    limit,
    offset,
  }: Paging): Promise<{ statements: StatementSummary[]; count: number }> {
    const [statements, [all]] = await Promise.all([
      this.database(STATEMENTS)
        .orderBy("created_at", "desc")
        .limit(limit)
        .offset(offset)
        .select<StatementSummary[]>("id", "name", "status", "created_at"),
      this.database(STATEMENTS).count(),
    ])
    return { statements, count: Number(all?.count) }
  }

  async updateStatement(
    id: string,
    update: Partial<Pick<StatementRecord, "status" | "decisions" | "failures">>,
  ): Promise<void> {
    await this.database(STATEMENTS).where({ id }).update(update)
  }

  async settle(settlement: SettlementRecord): Promise<void> {
    await this.database(SETTLEMENTS).insert(settlement)
  }

  async forgetSettlement(key: string): Promise<void> {
    await this.database(SETTLEMENTS).where({ key }).delete()
  }

  /** Oldest first: those of the orders, and all that the statement has made. */
  async settlementsOf(orderIds: string[], statement_id = ""): Promise<SettlementRecord[]> {
    return await this.database(SETTLEMENTS)
      .whereIn("order_id", orderIds)
      .orWhere({ statement_id })
      .orderBy("created_at")
      .select<SettlementRecord[]>()
  }
}
