import { useMutation } from "@tanstack/react-query"
import { TriangleAlert } from "lucide-react"
import { useState, type ReactNode } from "react"
import type { Answer } from "#contract/calls"
import { USUAL_COURIERS } from "#contract/couriers"
import { DESK_FIELD_LENGTHS, type OrderStep, type DeskRow } from "#contract/desk"
import type { Place, Unread } from "#contract/price-sheet"
import { bookingProblem, type TrackingList, type TrackingRow } from "#contract/shipping"
import { useInSession } from "~/entities/session/api"

import { countOf } from "~/lib/count-of"
import { deskOrderPath } from "~/staff/addresses"
import { BatchForm, ProblemList, type BatchItem, type Problem } from "~/staff/bulk"
import { useDraft } from "~/staff/drafts"
import { ignoreEnter } from "~/staff/search-field"
import { UploadButton } from "~/staff/upload-button"
import { postFile } from "~/staff/uploads"
import { Button } from "~/ui/button"
import { chipClass } from "~/ui/chip"
import { Notice } from "~/ui/notice"
import { TextField } from "~/ui/text-field"
import { describeFailure } from "~/ui/toast"

type Named = Pick<DeskRow, "id" | "number">

export function linkTo({ id, number }: Named): Pick<BatchItem, "name" | "to"> {
  return { name: `#${number}`, to: deskOrderPath(id) }
}

export function stepItem(order: Named, body: OrderStep): BatchItem {
  return {
    ...linkTo(order),
    run: (api) => api("POST /admin/chat-orders/{id}/status", { params: { id: order.id }, body }),
  }
}

export function unbookable(orders: DeskRow[]): Problem[] {
  return orders.flatMap((order) => {
    const problem = bookingProblem(order)
    return problem ? { ...linkTo(order), problem } : []
  })
}

/** The courier, and the chips that choose it. It starts as the last one that was used here. */
export function useCourierChoice(): [courier: string, choice: ReactNode] {
  const {
    values: { courier },
    change,
  } = useDraft("courier", { courier: "" }, "browser")
  const choice = (
    <div>
      <TextField
        label="Courier"
        placeholder="Choose or type one"
        autoComplete="off"
        maxLength={DESK_FIELD_LENGTHS.courier}
        value={courier}
        onText={(typed) => change({ courier: typed })}
        onKeyDown={ignoreEnter}
      />
      <div className="mt-2 flex flex-wrap gap-2">
        {USUAL_COURIERS.map((name) => (
          <button
            key={name}
            type="button"
            className={chipClass(name === courier)}
            onClick={() => change({ courier: name })}
          >
            {name}
          </button>
        ))}
      </div>
    </div>
  )
  return [courier.trim(), choice]
}

interface FileReading {
  send: (file: File | undefined) => void
  progress: number | null
  /** Says why the last file was not read. */
  failure: ReactNode
}

/** Sends a courier's file to be read, which changes nothing. */
export function useCourierFile<
  R extends "POST /admin/tracking-lists" | "POST /admin/courier-statements",
>(route: R, onRead: (answer: Answer<R>) => void): FileReading {
  const inSession = useInSession()
  const [share, setShare] = useState(0)
  const { mutate, isPending, error } = useMutation({
    mutationFn: (file: File) => inSession(postFile({ route, field: "file" }, file, setShare)),
  })
  return {
    send: (file) => file && !isPending && mutate(file, { onSuccess: onRead }),
    progress: isPending ? share : null,
    failure: error && (
      <Notice role="alert" tone="warning" icon={TriangleAlert} title="Could not read it">
        <p dir="auto">{describeFailure(error)}</p>
      </Notice>
    ),
  }
}

export function nameOfPlace({ tab, line, column }: Place): string {
  return [tab, line && `Line ${line}`, column && "Column"].filter(Boolean).join(", ")
}

export function UnreadList({ unread }: { unread: Unread[] }): ReactNode {
  if (unread.length === 0) return null
  return (
    <details className="text-sm">
      <summary className="py-3 font-medium text-accent">
        Unused columns and lines ({unread.length})
      </summary>
      <ul className="space-y-1 text-muted">
        {unread.map((each, place) => (
          <li key={place}>
            {nameOfPlace(each)} <bdi className="text-ink">{each.text}</bdi>: {each.reason}
          </li>
        ))}
      </ul>
    </details>
  )
}

/** Reads a courier's list, shows what it would do, and then does it. `children` stand above the list's box. */
export function TrackingNumbers({
  onDone,
  children,
}: {
  onDone: () => void
  children?: ReactNode
}): ReactNode {
  const pasted = useDraft("tracking-list", { text: "" })
  const { text } = pasted.values
  const [list, setList] = useState<TrackingList>()
  const reading = useCourierFile("POST /admin/tracking-lists", setList)

  if (list)
    return (
      <TrackingPreview
        list={list}
        onBack={() => setList(undefined)}
        onDone={() => {
          pasted.discard()
          onDone()
        }}
      />
    )
  return (
    <>
      {children}
      <div className="space-y-3">
        <UploadButton
          kind="document"
          className="w-full"
          progress={reading.progress}
          onFiles={([file]) => reading.send(file)}
        >
          Upload the Courier’s File
        </UploadButton>
        <TextField
          label="Or paste them, an order on each line"
          rows={3}
          placeholder={"1042 26301234567890\n1043 26301234567891"}
          spellCheck={false}
          value={text}
          onText={(typed) => pasted.change({ text: typed })}
        />
        {text.trim() && (
          <Button
            className="w-full"
            onClick={() => reading.send(new File([text], "Pasted list.txt"))}
          >
            Preview List
          </Button>
        )}
        {reading.failure}
      </div>
    </>
  )
}

function TrackingPreview({
  list: { rows, unread },
  onBack,
  onDone,
}: { list: TrackingList } & Record<"onBack" | "onDone", () => void>): ReactNode {
  const [chosen, choice] = useCourierChoice()
  const due = rows.flatMap(({ order, action, tracking_number }) =>
    order && (action === "add" || action === "dispatch") ? { order, action, tracking_number } : [],
  )
  const items = due.map(({ order, action, tracking_number }): BatchItem => {
    const body = { courier: order.courier ?? chosen, tracking_number }
    return action === "dispatch"
      ? stepItem(order, { status: "dispatched", ...body })
      : {
          ...linkTo(order),
          run: (api) =>
            api("POST /admin/chat-orders/{id}/parcel", { params: { id: order.id }, body }),
        }
  })
  const count = (action: TrackingRow["action"]): number =>
    rows.filter((row) => row.action === action).length
  const lacksCourier = due.some(({ order }) => !order.courier)
  const problems = rows.flatMap((row) =>
    row.problem ? { name: `${nameOfPlace(row)}: ${row.text}`, problem: row.problem } : [],
  )

  return (
    <BatchForm
      items={lacksCourier && !chosen ? [] : items}
      action={
        count("dispatch") > 0
          ? `Save and Dispatch ${count("dispatch")}`
          : `Save ${countOf(items.length, "Number")}`
      }
      done="Tracking numbers saved"
      onDone={onDone}
    >
      <p className="text-muted">
        {countOf(items.length, "new tracking number")}.
        {count("dispatch") > 0 &&
          ` Saving marks ${countOf(count("dispatch"), "order")} as dispatched.`}
        {count("unchanged") > 0 && ` ${count("unchanged")} are there already.`}
      </p>
      <ProblemList title="Left out" problems={problems} />
      {lacksCourier && choice}
      <div>
        {due.length > 0 && (
          <details open className="text-sm">
            <summary className="py-3 font-medium text-accent">Numbers ({due.length})</summary>
            <ul className="tabular-nums">
              {due.map(({ order, tracking_number }) => (
                <li key={order.id}>
                  #{order.number}: {tracking_number}
                </li>
              ))}
            </ul>
          </details>
        )}
        <UnreadList unread={unread} />
        <Button variant="ghost" size="compact" className="-ms-2" onClick={onBack}>
          Use Another List
        </Button>
      </div>
    </BatchForm>
  )
}
