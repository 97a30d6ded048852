// A page can't delete entries of the history. So a personal entry notes the turn in which it was
// opened, and leads to the home page in any later turn. Its link still opens, as a new entry.
import { storedOwner } from "./browser-owner"

/** An order's link, a mail's token, and what staff searched for. */
const PERSONAL = /^\/(orders\/[^?]|account\/|staff\/.*[?&]search=)/i

export function isPersonalAddress({
  pathname,
  search,
}: {
  pathname: string
  search: string
}): boolean {
  return PERSONAL.test(pathname + search)
}

function entryTurn(): number | undefined {
  return (history.state as { turn?: number } | null)?.turn
}

export function isEntryClosed(): boolean {
  return (entryTurn() ?? Infinity) < storedOwner.get().turn
}

/** Gives the entry on show to whoever has the browser now. */
export function claimEntry(): void {
  const { turn } = storedOwner.get()
  if (isPersonalAddress(location) && entryTurn() !== turn) {
    history.replaceState({ ...(history.state as object), turn }, "")
  }
}
