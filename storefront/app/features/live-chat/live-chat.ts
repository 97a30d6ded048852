import { useQueryClient } from "@tanstack/react-query"
import { useEffect, useState } from "react"
import { redirectDocument } from "react-router"
import { localePath } from "#contract/language"
import type { LiveChat } from "#contract/shop"
import { accountQuery } from "~/entities/session/account"

import { whenIdle } from "~/lib/use-lazy-module"

/** Loads the widget that was set when the page opened: the page's policy allows no other. */
export function useLiveChat(setting: LiveChat | null): void {
  const [chat] = useState(setting)
  const client = useQueryClient()
  useEffect(() => {
    if (!chat) return
    keepPrivatePagesApart()
    if (isPrivate(location.pathname)) return
    return whenIdle(() => {
      // It waits to hear who is signed in, since that decides whose conversation it opens.
      Promise.all([import("./widget"), client.prefetchQuery(accountQuery)]).then(
        ([{ addWidget }]) => addWidget(chat),
        () => {},
      )
    })
  }, [chat, client])
}

/** Their addresses hold an order's link, or what staff search for. */
function isPrivate(pathname: string): boolean {
  return /^\/(orders|staff)\b/i.test(localePath(pathname, "en"))
}

let keptApart = false

/** A widget reports every address of its document, so private pages get a document of their own. */
function keepPrivatePagesApart(): void {
  keptApart = true
}

/** The router's middleware. It runs before the address changes. */
export function loadAnewAtPrivatePages({ request }: { request: Request }): void {
  const crosses = isPrivate(new URL(request.url).pathname) !== isPrivate(location.pathname)
  if (keptApart && crosses) throw redirectDocument(request.url)
}
