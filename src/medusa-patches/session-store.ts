import connectPg from "connect-pg-simple"
import session, { MemoryStore } from "express-session"
import { logFault } from "#contract/log"

const METHODS = ["get", "set", "destroy", "touch"] as const

const errorLog = (_: unknown, error: unknown): void =>
  logFault(error, { doing: "keeping sessions" })

/**
 * Without Redis, Medusa keeps sessions in memory, where a restart ends them, and it has no setting
 * for another store. So the memory store's methods are pointed at PostgreSQL.
 */
export function keepSessionsInPostgres(conString: string): void {
  let store: connectPg.PGStore | undefined
  for (const method of METHODS) {
    MemoryStore.prototype[method] = (...args: unknown[]): void => {
      store ??= new (connectPg(session))({ conString, errorLog })
      Reflect.apply(store[method].bind(store), undefined, args)
    }
  }
  // This is how express-session decides to warn that sessions are in memory.
  Object.defineProperty(MemoryStore, Symbol.hasInstance, { value: () => false, configurable: true })
}
