// Medusa commits each call to a module apart, and its undoing of a workflow doesn't survive a crash.
// All modules take their connections from one pool, so lending them the same connection makes any
// work one transaction. `whole.test.ts` fails if a write gets past it.
import { AsyncLocalStorage } from "node:async_hooks"
import { container as rootContainer } from "@medusajs/framework"
import { UnitOfWork } from "@medusajs/framework/mikro-orm/core"
import type { IEventBusModuleService, MedusaContainer } from "@medusajs/framework/types"
import { MedusaError, Modules } from "@medusajs/framework/utils"
import type { Client, QueryConfig } from "pg"
import { logFault } from "#contract/log"
import { databaseOf } from "../database"

/** What knex asks of a connection. */
interface Connection {
  query(statement: QueryConfig, answer: (error: unknown, result?: unknown) => void): void
}

interface Pool {
  acquireConnection(): Promise<Connection>
  releaseConnection(connection: Connection): Promise<void>
}

/** The connection of a transaction, in the hands of one query or one of a module's transactions. */
class Loan implements Connection {
  readonly returned = Promise.withResolvers<void>()

  constructor(private readonly transaction: Transaction) {}

  query(...[statement, answer]: Parameters<Connection["query"]>): void {
    const { text } = statement
    if (text === "ROLLBACK") this.transaction.isSpoiled = true
    if (/^(BEGIN;|COMMIT;|ROLLBACK$|SET TRANSACTION )/.test(text)) return answer(null, { rows: [] })
    this.transaction.run(statement).then((result) => answer(null, result), answer)
  }
}

class Transaction {
  isOpen = true
  /** A module has undone its part, which can only be done by undoing all. */
  isSpoiled = false
  readonly loans: Loan[] = []
  readonly afterCommit: (() => Promise<void>)[] = []
  private last: Promise<unknown> = Promise.resolve()

  constructor(private readonly client: Client) {}

  run(statement: QueryConfig): Promise<{ command: string }> {
    const result = this.last.then(() => this.client.query(statement))
    this.last = result.catch(() => undefined)
    return result
  }

  /** Whether it committed. PostgreSQL answers a commit after a failed statement with a rollback. */
  async end(keep: boolean): Promise<boolean> {
    this.isOpen = false
    await Promise.all(this.loans.map(({ returned }) => returned.promise))
    const { command } = await this.run({ text: keep && !this.isSpoiled ? "commit" : "rollback" })
    return command === "COMMIT"
  }
}

const storage = new AsyncLocalStorage<Transaction>()
const patched = new WeakSet<Pool>()

function current(): Transaction | undefined {
  const transaction = storage.getStore()
  return transaction?.isOpen ? transaction : undefined
}

function lendConnections(pool: Pool): void {
  const acquire = pool.acquireConnection.bind(pool)
  const release = pool.releaseConnection.bind(pool)
  pool.acquireConnection = async () => {
    const transaction = current()
    if (!transaction) return acquire()
    const loan = new Loan(transaction)
    transaction.loans.push(loan)
    return loan
  }
  pool.releaseConnection = async (connection) =>
    connection instanceof Loan ? connection.returned.resolve() : release(connection)
}

/** A subscriber must not hear of what it can't read yet, or of what is undone after all. */
function holdEventsBack(bus: IEventBusModuleService): void {
  for (const name of ["emit", "releaseGroupedEvents", "clearGroupedEvents"] as const) {
    const send = bus[name].bind(bus) as (...args: unknown[]) => Promise<void>
    bus[name] = async (...args: unknown[]) => {
      const transaction = current()
      if (transaction) transaction.afterCommit.push(() => send(...args))
      else await send(...args)
    }
  }
}

/**
 * Stores all that the work writes, through any module or workflow, or none of it. Others see the
 * writes only when it has ended, so a lock that guards them must be taken around it.
 */
export async function inTransaction<Result>(
  container: MedusaContainer,
  work: () => Promise<Result>,
): Promise<Result> {
  if (current()) return work()
  const pool = databaseOf(container).client as Pool
  if (!patched.has(pool)) {
    patched.add(pool)
    lendConnections(pool)
    // A workflow's own container gives a proxy of the bus, which would call its patch for ever.
    holdEventsBack(rootContainer.resolve(Modules.EVENT_BUS))
    failQueuedFlushes()
  }

  const connection = await pool.acquireConnection()
  const transaction = new Transaction(connection as unknown as Client)
  let result: Result
  try {
    await transaction.run({ text: "begin" })
    result = await storage.run(transaction, work).catch(async (error: unknown) => {
      // A connection that is lost has been rolled back by PostgreSQL.
      await transaction.end(false).catch(() => undefined)
      throw error
    })
    if (!(await transaction.end(true))) {
      throw new MedusaError(MedusaError.Types.DB_ERROR, "A write failed, and was passed over.")
    }
  } finally {
    await pool.releaseConnection(connection)
  }
  // The writes stand by now, so the answer has to say so.
  for (const send of transaction.afterCommit) await send().catch((error) => logFault(error))
  return result
}

/** For what must read the database after a statement of the transaction has failed. */
export function outsideTransaction<Result>(work: () => Result): Result {
  return storage.exit(work)
}

// MikroORM 6 queues a flush behind one that is under way, and forgets it if that one fails. The
// write would then never end, and would keep the orders' lock. `whole.test.ts` has such a write.

const underWay = new WeakMap<UnitOfWork, Promise<void>>()

function failQueuedFlushes(): void {
  const commit = Reflect.get(UnitOfWork.prototype, "commit")
  UnitOfWork.prototype.commit = async function (): Promise<void> {
    const isQueued = this["working"] as boolean
    const own = commit.call(this)
    if (!isQueued) underWay.set(this, own)
    await Promise.all([own, underWay.get(this)])
  }
}
