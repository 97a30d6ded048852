// What one tab holds for the browser's owner: the server's answers, all that is drawn, and the
// session storage. It is made anew for the next owner, so nothing has to be cleared by name.
import { hashKey, type QueryClient } from "@tanstack/react-query"
import { useState, useSyncExternalStore } from "react"
import { createQueryClient } from "~/lib/query-client"
import { clearToast } from "~/ui/toast"
import { accountQuery } from "./account"
import { noteSession, OWNER_KEY, ownerAccount, storedAccountId, storedOwner } from "./browser-owner"
import { claimEntry, isEntryClosed } from "./history"

export interface TabState {
  /** For React, which then draws the whole page afresh. */
  key: number
  client: QueryClient
}

export function useTabState(): TabState {
  const [tab] = useState(openTab)
  return useSyncExternalStore(tab.subscribe, tab.get, tab.get)
}

function openTab(): { get: () => TabState; subscribe: (onChange: () => void) => () => void } {
  let state: TabState = { key: 0, client: createQueryClient() }
  if (import.meta.env.SSR) return { get: () => state, subscribe: () => () => {} }

  let { since } = storedOwner.get()
  let keepPage = false
  claimSessionStorage(since)

  // The cache calls this before any component hears of the account.
  function onAccount(id: string | null): void {
    // Whoever signs in stays on their page, unless it was opened for another account.
    keepPage =
      id !== storedAccountId.get() && [null, id].includes(ownerAccount()) && !isEntryClosed()
    noteSession(id)
    if (keepPage) claimEntry()
    keepPage = false
  }

  function watchAccount({ client }: TabState): () => void {
    return client.getQueryCache().subscribe((event) => {
      if (event.type !== "updated" || event.action.type !== "success") return
      if (event.query.queryHash !== hashKey(accountQuery.queryKey)) return
      onAccount(client.getQueryData(accountQuery.queryKey)?.id ?? null)
    })
  }

  function subscribe(onChange: () => void): () => void {
    let stopWatching = watchAccount(state)

    function followOwner(): void {
      if (storedOwner.get().since === since) return
      since = storedOwner.get().since
      claimSessionStorage(since)
      if (keepPage) return
      stopWatching()
      clearToast()
      state = { key: state.key + 1, client: nextClient(state.client) }
      stopWatching = watchAccount(state)
      onChange()
    }

    const stopFollowing = storedOwner.subscribe(followOwner)
    followOwner()
    return () => {
      stopFollowing()
      stopWatching()
    }
  }

  return { get: () => state, subscribe }
}

/** Takes over only the account, and only if it is the new owner's. */
function nextClient(last: QueryClient): QueryClient {
  const client = createQueryClient()
  const account = last.getQueryData(accountQuery.queryKey)
  if (account?.id === storedAccountId.get()) client.setQueryData(accountQuery.queryKey, account)
  return client
}

/** No other tab can reach it, so it notes its owner, and is emptied when that one is found gone. */
function claimSessionStorage(since: number): void {
  try {
    if (Number(sessionStorage.getItem(OWNER_KEY)) === since) return
    sessionStorage.clear()
    sessionStorage.setItem(OWNER_KEY, String(since))
  } catch {
    // Blocked, so it holds nothing.
  }
}
