import { AsyncLocalStorage } from "node:async_hooks"
import { readCatalogueFrom, type Locale } from "./language"
import urdu from "./languages/ur.json"

const scope = new AsyncLocalStorage<Locale>()

/** For the servers: all that the work says, also later, is in this language. */
export function inLocale<Result>(wanted: Locale, work: () => Result): Result {
  readCatalogueFrom(() => (scope.getStore() === "ur" ? urdu : undefined))
  return scope.run(wanted, work)
}
