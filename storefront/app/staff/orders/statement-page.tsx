import { useQueryClient } from "@tanstack/react-query"
import { CircleCheck } from "lucide-react"
import { useState, type ReactNode } from "react"
import { Link } from "react-router"
import { formatRupees } from "#contract/money"
import {
  formatPaisa,
  PARCEL_OUTCOMES,
  type CourierStatement,
  type ParcelOutcome,
  type StatementDecision,
  type StatementQuestion,
  type StatementRevision,
  type StatementRow,
} from "#contract/shipping"
import { plainDigits } from "#contract/text"
import { useSessionMutation } from "~/entities/session/api"
import { statusOf } from "~/lib/api"
import { countOf } from "~/lib/count-of"
import { deskOrderPath } from "~/staff/addresses"
import { LoadStatus, useStaffQuery } from "~/staff/queries"
import { ROW_LIST_CLASS, THUMB_BAR } from "~/staff/styles"
import { FigureList } from "~/staff/text"
import { Button } from "~/ui/button"
import { CheckField } from "~/ui/choices"
import { Notice } from "~/ui/notice"
import { TextField } from "~/ui/text-field"
import { viewAddress } from "./desk-view"
import { nameOfPlace, UnreadList } from "./parcels"
import { DESK_KEY } from "./queries"

const POLL_MS = 1000

type Placed = StatementRow & { place: number }
type Decide = (rows: Placed[], decision: StatementDecision | null) => void

export function StatementPage({ id }: { id: string }): ReactNode {
  const client = useQueryClient()
  const queryKey = [DESK_KEY, "statement", id]
  const query = useStaffQuery<{ statement: CourierStatement }>({
    queryKey,
    read: (api) => api("GET /admin/courier-statements/{id}", { params: { id } }),
    refetchInterval: ({ state }) => state.data?.statement.status === "running" && POLL_MS,
  })
  const write = useSessionMutation({
    send: (api, body: StatementRevision | undefined) =>
      body
        ? api("POST /admin/courier-statements/{id}", { params: { id }, body })
        : api("POST /admin/courier-statements/{id}/apply", { params: { id } }),
    failure: "Not saved",
    async onSuccess(answer) {
      await client.cancelQueries({ queryKey })
      client.setQueryData(queryKey, answer)
    },
  })
  if (statusOf(query.error) === 404)
    return <p role="alert">This statement is gone. One that is not applied is kept for a day.</p>
  if (!query.data) return <LoadStatus of="the statement" query={query} />

  const { statement } = query.data
  const rows = statement.rows.map((row, place) => ({ ...row, place }))
  const ready = rows.filter(
    ({ action, done }) => !done && action !== "skip" && action !== "unchanged",
  )
  const asked = rows.filter(({ question }) => question)
  const recorded = rows.filter(({ done }) => done)
  const earlier = rows.filter(({ action }) => action === "unchanged")
  const isRunning = statement.status === "running"
  const decide: Decide = (some, decision) =>
    write.mutate({ rows: some.map(({ place }) => place), decision })
  const groups: [string, Placed[], open?: boolean][] = [
    ["Needs your answer", asked, true],
    ["Not used", rows.filter(({ action, question }) => action === "skip" && !question), true],
    ["Ready", ready, ready.some(({ problem }) => problem)],
    ["Recorded", recorded],
    ["Settled before", earlier],
  ]

  return (
    <fieldset disabled={isRunning || write.isPending} className="min-w-0 space-y-3">
      <LoadStatus of="the statement" query={query} />
      {statement.status === "applied" && ready.length === 0 && (
        <Notice
          role="status"
          tone={asked.length > 0 ? "warning" : "success"}
          icon={CircleCheck}
          title={`${countOf(recorded.length, "parcel")} settled`}
        >
          {asked.length > 0 && <p>Answer the rest below, and apply again.</p>}
          {recorded.some(({ action }) => action === "returned") && (
            <p>
              When a returned parcel is in your hand, open it under{" "}
              <Link
                to={viewAddress({ tab: "returning" })}
                className="font-medium text-accent underline"
              >
                Coming back
              </Link>
              .
            </p>
          )}
        </Notice>
      )}
      {earlier.length > 0 && (
        <Notice
          role="status"
          tone="info"
          icon={CircleCheck}
          title={`${countOf(earlier.length, "parcel")} here ${earlier.length === 1 ? "was" : "were"} settled before`}
        >
          <p>You may have uploaded this file already. Nothing is recorded twice.</p>
        </Notice>
      )}
      <Totals statement={statement} />
      <div>
        {groups.map(
          ([title, own, open]) =>
            own.length > 0 && (
              <details key={title} open={open}>
                <summary className="py-3 text-sm font-semibold">
                  {title} ({own.length})
                </summary>
                <ul aria-label={title} className={ROW_LIST_CLASS}>
                  {own.map((row) => (
                    <Row
                      key={row.place}
                      row={row}
                      alike={asked.filter(({ problem }) => problem === row.problem)}
                      decide={decide}
                    />
                  ))}
                </ul>
              </details>
            ),
        )}
        <UnreadList unread={statement.unread} />
      </div>
      {(ready.length > 0 || isRunning) && (
        <div className={`${THUMB_BAR} md:mx-0 md:px-0`}>
          <Button size="large" className="w-full" onClick={() => write.mutate(undefined)}>
            {isRunning
              ? `Settling, ${ready.length} to go...`
              : `Settle ${countOf(ready.length, "Parcel")}`}
          </Button>
        </div>
      )}
    </fieldset>
  )
}

function Totals({
  statement: { name, totals, stated_net, rows },
}: {
  statement: CourierStatement
}): ReactNode {
  const parts = {
    "Collected from customers": totals.collected,
    "Courier’s charges": -totals.charges,
    "Taxes withheld": -totals.taxes,
  }
  const leftOut = rows.reduce(
    (sum, { decision, money }) => sum + ((decision?.skip && money?.net) || 0),
    0,
  )
  const isUnsure = rows.some(
    ({ money, tracking_number, question }) => question === "outcome" || (!money && tracking_number),
  )
  return (
    <section aria-label="Totals" className="rounded-lg bg-surface p-4 text-sm tabular-nums">
      <p className="truncate font-semibold">
        <bdi>{name}</bdi>
      </p>
      <FigureList
        figures={[
          ...Object.entries(parts).map(([part, amount]): [string, string] => [
            part,
            formatPaisa(amount),
          ]),
          ["Bank should show", formatPaisa(totals.net), true],
        ]}
      />
      {stated_net !== null && Math.abs(stated_net - totals.net) >= 1 && (
        <p className="mt-2 text-warning">
          The statement’s own total is {formatPaisa(stated_net)}. Ask the courier about the
          difference.
        </p>
      )}
      {leftOut !== 0 && (
        <p className="mt-2 text-warning">
          {formatPaisa(leftOut)} of it is for rows that you left out.
        </p>
      )}
      {isUnsure && (
        <p className="mt-2 text-warning">
          Some rows are not understood yet, so these sums may change.
        </p>
      )}
    </section>
  )
}

const OUTCOME_NAMES: Record<ParcelOutcome, string> = {
  delivered: "Delivered",
  returned: "Returned",
  lost: "Lost",
}

function answersTo({ question, suggestion, order }: StatementRow): [string, StatementDecision][] {
  const balance = order?.balance
  const answers: Record<StatementQuestion, [string, StatementDecision][]> = {
    order: suggestion ? [[`It Is #${suggestion}`, { order: suggestion }]] : [],
    outcome: PARCEL_OUTCOMES.map((outcome) => [OUTCOME_NAMES[outcome], { outcome }]),
    figures: [["Use It As It Is", { figures: true }]],
    short: [
      ["Customer Owes It", { balance, forgive: false }],
      ["Take It Off", { balance, forgive: true }],
    ],
    over: [["We Owe It Back", { balance, forgive: false }]],
  }
  return question ? [...answers[question], ["Leave Out", { skip: true }]] : []
}

function Row({ row, alike, decide }: { row: Placed; alike: Placed[]; decide: Decide }): ReactNode {
  const { order, money, action, question, problem, decision } = row
  const isShared = alike.length > 1 && (question === "outcome" || question === "figures")
  const [forAll, setForAll] = useState(false)
  return (
    <li className="space-y-1 px-4 py-3 text-sm">
      <p className="flex justify-between gap-3 font-semibold tabular-nums">
        <span className="min-w-0">
          {order ? (
            <Link to={deskOrderPath(order.id)} className="text-accent underline">
              #{order.number}
            </Link>
          ) : (
            nameOfPlace(row)
          )}{" "}
          {action !== "skip" && action !== "unchanged" && OUTCOME_NAMES[action]}
        </span>
        {money && <span className="shrink-0">{formatPaisa(money.net)}</span>}
      </p>
      <p dir="auto" className="line-clamp-2 text-xs text-muted">
        {problem
          ? row.text
          : `${row.tracking_number ?? ""} · collected ${formatRupees(money?.collected ?? 0)}`}
      </p>
      {problem && (
        <p dir="auto" className={question && "text-warning"}>
          {problem}
        </p>
      )}
      {isShared && (
        <CheckField
          label={`Answer all ${alike.length} like this`}
          checked={forAll}
          onCheck={setForAll}
        />
      )}
      <div className="flex flex-wrap gap-2 pt-1 empty:hidden">
        {answersTo(row).map(([words, answer]) => (
          <Button
            key={words}
            variant={answer.skip ? "ghost" : "soft"}
            size="compact"
            className="px-3!"
            onClick={() => decide(isShared && forAll ? alike : [row], answer)}
          >
            {words}
          </Button>
        ))}
        {decision && !row.done && (
          <Button variant="ghost" size="compact" onClick={() => decide([row], null)}>
            Change My Answer
          </Button>
        )}
      </div>
      {question === "order" && (
        <OrderNumberForm onNumber={(number) => decide([row], { order: number })} />
      )}
    </li>
  )
}

function OrderNumberForm({ onNumber }: { onNumber: (number: number) => void }): ReactNode {
  const [typed, setTyped] = useState("")
  const number = Number(/^#?(\d{1,9})$/.exec(plainDigits(typed).trim())?.[1])
  return (
    <div className="flex gap-2 pt-1">
      <TextField
        label="The order’s number"
        labelHidden
        placeholder="Or type its order’s number"
        inputMode="numeric"
        className="grow"
        value={typed}
        onText={setTyped}
      />
      <Button variant="secondary" disabled={!number} onClick={() => onNumber(number)}>
        Use
      </Button>
    </div>
  )
}
