// How every form but the desk's finds out what became of a press whose answer is lost.
import { useQueryClient } from "@tanstack/react-query"
import { useEffect } from "react"
import { v4 as uuid } from "uuid"
import { ATTEMPT_HEADER, KEY_IS_USED, type AttemptOutcome } from "#contract/attempts"
import { t } from "#contract/language"
import { browserApi, refusal, statusOf, timeoutSignal, type Send } from "~/lib/api"
import { showToast } from "~/ui/toast"

type Settled = Exclude<AttemptOutcome, { outcome: "running" }>

const ITEM = "gadgethub.attempt."
const ASK_AGAIN_MS = 2000

const FINDING_OUT = /* i18n */ "Finding out whether it was saved. Check your connection."
const CUT =
  /* i18n */ "The shop stopped while it was saving this. Check whether it did before you try again."

/** The presses that this page is waiting for. Any other in the tab's storage is from before a reload. */
const awaited = new Set<string>()

/** The presses that got no answer, and whose outcome isn't known yet. */
const unknown = new Set<string>()

function inStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(sessionStorage)
  } catch {
    return undefined
  }
}

function forget(key: string): void {
  awaited.delete(key)
  inStorage((storage) => storage.removeItem(ITEM + key))
}

async function findOut(key: string): Promise<Settled> {
  unknown.add(key)
  for (;;) {
    let description = FINDING_OUT
    try {
      const input = { params: { key }, signal: timeoutSignal() }
      const found = await browserApi("POST /store/attempts/{key}", input)
      if (found.outcome !== "running") {
        unknown.delete(key)
        return found
      }
      description = t("It is still being saved. Wait for it.")
    } catch (error) {
      if (statusOf(error)) description = (error as Error).message
    }
    showToast({ tone: "error", title: t("No answer came"), description })
    await new Promise((resume) => setTimeout(resume, ASK_AGAIN_MS))
  }
}

/** Ends as the write did, however long it takes to learn that. No other is sent meanwhile. */
export async function attempt<Answer>(
  send: (headers: Record<string, string>) => Promise<Answer>,
): Promise<Answer> {
  if (unknown.size > 0) {
    throw refusal(400, { message: t("An earlier change has no answer yet. Wait for it.") })
  }
  if (!navigator.onLine) return send({})
  const key = uuid()
  awaited.add(key)
  inStorage((storage) => storage.setItem(ITEM + key, ""))
  try {
    return await send({ [ATTEMPT_HEADER]: key })
  } catch (error) {
    const status = statusOf(error)
    if (status && status <= 500 && status !== KEY_IS_USED) throw error
    const found = await findOut(key)
    if (found.outcome === "unsent") throw error
    if (found.outcome === "cut") throw refusal(400, { message: CUT })
    if (found.status >= 300) throw refusal(found.status, found.body)
    return found.body as Answer
  } finally {
    forget(key)
  }
}

/** Makes each write an attempt. */
export function attempting(send: Send): Send {
  return (path, init) =>
    init.method === "GET"
      ? send(path, init)
      : attempt((own) => send(path, { ...init, headers: { ...init.headers, ...own } }))
}

/** Says what became of the presses that a reload has cut off. */
export function useEarlierAttempts(): void {
  const client = useQueryClient()
  useEffect(() => {
    const items = inStorage(Object.keys)?.filter((item) => item.startsWith(ITEM)) ?? []
    for (const key of items.map((item) => item.slice(ITEM.length))) {
      if (awaited.has(key)) continue
      awaited.add(key)
      void findOut(key).then((found) => {
        forget(key)
        void client.invalidateQueries()
        if (found.outcome === "answered" && found.status < 300) {
          showToast({
            title: t("Your last change was saved"),
            description: t("Don’t enter it again."),
          })
        } else if (found.outcome === "cut") {
          showToast({ tone: "error", title: t("No answer came"), description: CUT })
        } else showToast({ tone: "error", title: t("Your last change was not saved") })
      })
    }
  }, [client])
}
