import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { CashDay, CashMovement, DayClose } from "#contract/cash"
import { MONEY_METHODS, type MoneyMethod } from "#contract/desk"
import { CURRENCY_CODE } from "#contract/money"
import { endOfDay, startOfDay } from "#contract/time"
import { databaseOf } from "../../database"
import { sumOf } from "../../domain/orders/records"
import { readActorNames } from "../accounts/team"

/** All money that has moved, on orders or beside them. A trade-in moves none. */
const MOVEMENTS = `(
  select null as id, case when amount < 0 then 'order_refund' else 'sale' end as kind, method_of(reference_id) as method, amount::float,
    order_id, '#' || (select display_id from "order" where id = order_id) as subject, created_at as at,
    coalesce((select created_by from capture where id = reference_id), (select created_by from refund where id = reference_id)) as by
  from order_transaction where deleted_at is null and currency_code = '${CURRENCY_CODE}'
  union all
  select id, kind, method, case when kind in ('refund', 'cash_in') then amount else -amount end, null,
    concat_ws(', ', (select name from supplier where id = supplier_id), 'Purchase #' || (select number from purchase where id = purchase_id), note), at, by
  from book_entry where undone_at is null and method is not null and amount > 0
  union all
  select null, 'courier_charges', 'courier', net - collected, order_id, '#' || (select display_id from "order" where id = order_id), created_at, null
  from courier_settlement
) as movement`

/** The books begin then. What was sold on earlier days has long left the drawer. */
const FIRST_DAY = `(select date_trunc('day', min(at), 'Asia/Karachi') from book_entry where method = 'cash' and undone_at is null)`

export async function readCashDay(container: MedusaContainer, day: string): Promise<CashDay> {
  const database = databaseOf(container)
  const all = (): Knex.QueryBuilder => database(database.raw(MOVEMENTS))
  const closes = await database("day_close")
    .where("day", "<=", day)
    .orderBy("day", "desc")
    .limit(2)
    .select<(DayClose & { day: string })[]>()
  const [own, last] = [
    closes.find((each) => each.day === day),
    closes.find((each) => each.day < day),
  ]

  const [rows, since, withActorName] = await Promise.all([
    all()
      .whereBetween("at", [startOfDay(day), endOfDay(day)])
      .whereNot({ method: "trade_in" })
      .orderBy("at", "desc")
      .select<CashMovement[]>(),
    all()
      .where({ method: "cash" })
      .where(
        "at",
        ...(last ? ([">", last.at] as const) : ([">=", database.raw(FIRST_DAY)] as const)),
      )
      .where("at", "<", startOfDay(day))
      .first<{ sum: number | null }>(database.raw("sum(amount)")),
    readActorNames(container),
  ])
  // The dashboard's payments may carry any word.
  const movements = rows.map((row) =>
    withActorName({ ...row, method: MONEY_METHODS.includes(row.method) ? row.method : "other" }),
  )
  const sum = (method: MoneyMethod, sign: number): number =>
    Math.round(
      sumOf(movements, (each) => (each.method === method ? Math.max(sign * each.amount, 0) : 0)),
    )

  const opening = (last?.counted ?? 0) + Math.round(since.sum ?? 0)
  return {
    day,
    methods: MONEY_METHODS.map((method) => ({
      method,
      received: sum(method, 1),
      paid: sum(method, -1),
    })).filter(({ received, paid }) => received + paid > 0),
    opening,
    expected: opening + sum("cash", 1) - sum("cash", -1),
    close: own
      ? withActorName({ counted: own.counted, difference: own.difference, by: own.by, at: own.at })
      : null,
    movements,
  }
}
