import { useQueryClient } from "@tanstack/react-query"
import { clsx } from "clsx"
import { ListChecks, TriangleAlert } from "lucide-react"
import { Fragment, useState, type ReactNode } from "react"
import { Link } from "react-router"
import { MAX_PAGE_SIZE } from "#contract/limits"
import { useSessionApi } from "~/entities/session/api"
import { statusOf, type Api } from "~/lib/api"
import { Button } from "~/ui/button"
import { Form } from "~/ui/form"
import { Notice } from "~/ui/notice"
import { describeFailure, showFailure, showToast } from "~/ui/toast"
import { useDraft } from "./drafts"
import { refreshShop, useIsOpen } from "./queries"
import { DIALOG_BAR, THUMB_BAR } from "./styles"

export interface BulkSelection<Id> {
  /** `null` while nothing is being selected. */
  ids: Id[] | null
  set: (ids: Id[] | null) => void
  toggle: (id: Id) => void
}

/** It lasts through pages, lists and a reload, and holds as many as one page of the API. */
export function useSelection<Id>(name: string): BulkSelection<Id> {
  const {
    values: { ids },
    change,
  } = useDraft<{ ids: Id[] | null }>(`${name}.selection`, { ids: null })
  function set(next: Id[] | null): void {
    if (next && next.length > MAX_PAGE_SIZE)
      showToast({ tone: "error", title: `At most ${MAX_PAGE_SIZE} can be selected` })
    else change({ ids: next })
  }
  return {
    ids,
    set,
    toggle: (id) =>
      set(ids?.includes(id) ? ids.filter((each) => each !== id) : [...(ids ?? []), id]),
  }
}

interface SelectButtonsProps<Id> {
  selection: BulkSelection<Id>
  /** Of the whole list, on all its pages. */
  count: number
  readAll: (api: Api) => Promise<Id[]>
}

export function SelectButtons<Id>({
  selection,
  count,
  readAll,
}: SelectButtonsProps<Id>): ReactNode {
  const api = useSessionApi()
  const selectAll = (): void =>
    void readAll(api).then(selection.set, (error: Error) =>
      showFailure("Could not select them", error),
    )
  return selection.ids ? (
    <Button variant="ghost" size="compact" onClick={selectAll}>
      {count > MAX_PAGE_SIZE ? `Select the First ${MAX_PAGE_SIZE}` : `Select All ${count}`}
    </Button>
  ) : (
    <Button variant="ghost" size="compact" onClick={() => selection.set([])}>
      <ListChecks className="size-4" />
      Select
    </Button>
  )
}

/** Its whole `relative` row can be tapped. */
export function SelectBox<Id>({
  selection,
  id,
  name,
}: {
  selection: BulkSelection<Id>
  id: Id
  name: string
}): ReactNode {
  return (
    <label className="flex shrink-0 cursor-pointer items-center after:absolute after:inset-0">
      <input
        type="checkbox"
        aria-label={`Select ${name}`}
        checked={selection.ids?.includes(id) ?? false}
        onChange={() => selection.toggle(id)}
        className="relative z-1 size-5 accent-accent"
      />
    </label>
  )
}

export function SelectionBar<Id>({
  selection: { ids, set },
  children,
}: {
  selection: BulkSelection<Id>
  children: ReactNode
}): ReactNode {
  if (!ids) return null
  return (
    <section aria-label="Selected" className={`${THUMB_BAR} pt-0! md:mx-0 md:px-0`}>
      <div className="flex items-center justify-between">
        <p role="status" className="text-sm font-semibold">
          {ids.length} selected
        </p>
        <Button variant="ghost" size="compact" className="-me-2" onClick={() => set(null)}>
          Done
        </Button>
      </div>
      <fieldset disabled={ids.length === 0} className="grid min-w-0 grid-cols-3 gap-2">
        {children}
      </fieldset>
    </section>
  )
}

/** One piece of a batch. Doing it again must be harmless. */
export interface BatchItem {
  name: string
  /** The page on which a refusal can be put right. */
  to?: string
  run: (api: Api) => Promise<unknown>
}

export type Problem = Pick<BatchItem, "name" | "to"> & { problem: string }

export function ProblemList({
  title,
  problems,
}: {
  title: string
  problems: Problem[]
}): ReactNode {
  if (problems.length === 0) return null
  return (
    <Notice role="alert" tone="warning" icon={TriangleAlert} title={title}>
      <ul className="space-y-2">
        {[...new Set(problems.map(({ problem }) => problem))].map((problem) => (
          <li key={problem}>
            {problems
              .filter((each) => each.problem === problem)
              .map(({ name, to }, place) => (
                <Fragment key={place}>
                  {to ? (
                    <Link
                      to={to}
                      className="inline-block min-w-6 py-0.5 font-semibold text-accent underline"
                    >
                      {name}
                    </Link>
                  ) : (
                    <bdi className="block font-semibold">{name}</bdi>
                  )}{" "}
                </Fragment>
              ))}
            <bdi>{problem}</bdi>
          </li>
        ))}
      </ul>
    </Notice>
  )
}

interface BatchFormProps {
  items: BatchItem[]
  action: string
  /** The toast when all have succeeded. */
  done: string
  onDone: () => void
  children: ReactNode
}

/** Sends one item at a time, so that each succeeds or says why not. Closing it stops the rest. */
export function BatchForm({ items, action, done, onDone, children }: BatchFormProps): ReactNode {
  const api = useSessionApi()
  const client = useQueryClient()
  const isOpen = useIsOpen()
  const [progress, setProgress] = useState<string>()
  const [outcome, setOutcome] = useState<{ total: number; failed: (BatchItem & Problem)[] }>()

  async function run(queue: BatchItem[]): Promise<void> {
    const failed: (BatchItem & Problem)[] = []
    let isCut = false
    for (const [place, item] of queue.entries()) {
      setProgress(`${place + 1} of ${queue.length}. Keep this open...`)
      if (isCut || !isOpen()) failed.push({ ...item, problem: "Not sent." })
      else {
        await item.run(api).catch((error: Error) => {
          isCut = [401, 502, 503, undefined].includes(statusOf(error))
          failed.push({ ...item, problem: describeFailure(error) })
        })
      }
    }
    void refreshShop(client)
    await client.invalidateQueries()
    setProgress(undefined)

    const total = outcome?.total ?? queue.length
    if (failed.length === 0) showToast({ title: done })
    else if (!isOpen())
      showToast({ tone: "error", title: `${failed.length} of ${total} were not done` })
    if (failed.length > 0) setOutcome({ total, failed })
    else if (isOpen()) onDone()
  }

  return (
    <Form
      action={outcome ? `Try ${outcome.failed.length} Again` : action}
      busyLabel={progress ?? ""}
      busy={progress !== undefined}
      barClassName={clsx(DIALOG_BAR, !outcome && !progress && items.length === 0 && "hidden")}
      onSubmit={() => void run(outcome?.failed ?? items)}
    >
      {outcome ? (
        <ProblemList
          title={`${outcome.total - outcome.failed.length} of ${outcome.total} done. These are not:`}
          problems={outcome.failed}
        />
      ) : (
        children
      )}
    </Form>
  )
}
