import { useQueryClient, type UseQueryResult } from "@tanstack/react-query"
import { useState, type ReactNode } from "react"
import type { FieldValues } from "react-hook-form"
import { v4 as uuid } from "uuid"
import type { ZodType } from "zod"
import { movesMoney, type EntryKind } from "#contract/cash"
import type { MoneyMethod, WithActor } from "#contract/desk"
import { imeisIn, normalizeImei } from "#contract/imei"
import { formatRupees } from "#contract/money"
import { PURCHASE_LENGTHS, type Supplier } from "#contract/purchases"
import { bookEntrySchema } from "#contract/schemas/books"
import { formatPaisa } from "#contract/shipping"
import { formatShopTime } from "#contract/time"
import { useSessionMutation } from "~/entities/session/api"
import type { Api } from "~/lib/api"
import { useField, useSchemaForm, useTextField } from "~/lib/form"
import { AmountField, EarlierDayField, MethodChoice, rupeesIn } from "~/staff/amounts"
import { ChipChoices } from "~/staff/chip-choices"
import { useDraft, type Draft } from "~/staff/drafts"
import { LinkRow } from "~/staff/link-row"
import { refreshShop, useStaffQuery } from "~/staff/queries"
import { RemovalDialog } from "~/staff/removal-dialog"
import { ScanButton } from "~/staff/scanner"
import { DIALOG_BAR } from "~/staff/styles"
import { ActorAndTime } from "~/staff/text"
import { Button } from "~/ui/button"
import { CHIP_ROW, chipClass } from "~/ui/chip"
import { Field, FormDialog, type FormProps } from "~/ui/form"
import { TextField } from "~/ui/text-field"
import { showToast } from "~/ui/toast"

export const BOOKS_KEY = "books"

interface BookWrite<Values, Body, Answer> {
  /** Tells this form's draft from all others. */
  name: string
  fresh: Values
  schema: ZodType
  bodyOf: (values: Values) => Body
  send: (api: Api, body: Body & { key: string }) => Promise<Answer>
  /** The toast when it is done. */
  done: string
  onDone: (answer: Answer) => void
}

/** A form of the books. What is typed lasts until it is saved, and it is saved once. */
export function useBookForm<Values extends FieldValues, Body extends object, Answer>(
  write: BookWrite<Values, Body, Answer>,
): {
  draft: Draft<Values>
  body: Body
  props: Pick<FormProps<Values>, "form" | "busy" | "busyLabel" | "onSubmit">
} {
  const client = useQueryClient()
  const draft = useDraft(write.name, write.fresh)
  const [key, setKey] = useState(() => uuid())
  const body = { ...write.bodyOf(draft.values), key }
  const form = useSchemaForm<Values>({ schema: write.schema, draft, body })
  const save = useSessionMutation({
    send: (api) => write.send(api, body),
    form,
    failure: "Not saved",
    onSuccess(answer) {
      draft.discard()
      setKey(uuid())
      void refreshShop(client)
      void client.invalidateQueries()
      showToast({ title: write.done })
      write.onDone(answer)
    },
  })
  return {
    draft,
    body,
    props: { form, busy: save.isPending, busyLabel: "Saving...", onSubmit: () => save.mutate() },
  }
}

export function useSuppliers(): UseQueryResult<{ suppliers: Supplier[] }> {
  return useStaffQuery({
    queryKey: [BOOKS_KEY, "suppliers"],
    read: (api) => api("GET /admin/suppliers"),
  })
}

export function SupplierField({ optional }: { optional?: boolean }): ReactNode {
  const { value, onChange } = useField("supplier")
  const names = useSuppliers().data?.suppliers.map(({ name }) => name) ?? []
  return (
    <div>
      <Field
        field="supplier"
        label="Supplier"
        placeholder={optional ? "Optional" : undefined}
        autoComplete="off"
        maxLength={PURCHASE_LENGTHS.supplier}
      />
      <div className={`${CHIP_ROW} mt-1 empty:hidden`}>
        {names.map((name) => (
          <button
            key={name}
            type="button"
            className={chipClass(name === value)}
            onClick={() => onChange(name)}
          >
            <bdi>{name}</bdi>
          </button>
        ))}
      </div>
    </div>
  )
}

export function imeisOf(typed: string): string[] {
  return imeisIn(typed).flatMap((each) => normalizeImei(each) ?? [])
}

/** Any number of them, typed, pasted or scanned. */
export function ImeiListField({
  field,
  label = "IMEIs",
  required,
}: {
  field: string
  label?: string
  required?: boolean
}): ReactNode {
  const bound = useTextField(field, {
    checkOnBlur: true,
    rule(typed) {
      const wrong = imeisIn(typed).find((each) => !normalizeImei(each))
      return wrong && `"${wrong}" is not an IMEI. Check all 15 digits.`
    },
  })
  const known = imeisOf(bound.value)
  function accept(code: string): string | false {
    const imei = normalizeImei(code)
    return imei !== null && !known.includes(imei) && imei
  }
  return (
    <div className="flex items-start gap-1">
      <TextField
        {...bound}
        label={label}
        rows={Math.min(known.length + 1, 5)}
        dir="ltr"
        placeholder={required ? "One on each line" : "Optional, one on each line"}
        className="grow tabular-nums"
      />
      <ScanButton
        of="an IMEI"
        accept={accept}
        className="mt-8"
        onScan={(imei) => bound.onText(`${bound.value.trim()}\n${imei}`.trim())}
      />
    </div>
  )
}

export const ENTRY_NAMES: Record<EntryKind, string> = {
  opening: "Opening balance",
  payment: "Payment",
  charge: "Freight or charge",
  credit: "Credit",
  refund: "Money back",
  expense: "Expense",
  cash_in: "Cash put in",
  cash_out: "Cash taken out",
}

const ENTRY_HINTS: Partial<Record<EntryKind, string>> = {
  opening: "What you owed them before you began these books.",
  charge: "They add it to what you owe, for no goods. It counts as an expense.",
  credit: "They take it off what you owe. No money moves.",
  refund: "They pay you.",
  cash_in: "Such as the change that you start with.",
  cash_out: "Such as what you take home, or to the bank.",
}

interface EntryDialogProps {
  kinds: EntryKind[]
  /** For a supplier's kinds. Empty asks for one. */
  supplier?: string
  day?: string
  onClose: () => void
}

export function EntryDialog({ kinds, supplier, day = "", onClose }: EntryDialogProps): ReactNode {
  const fresh = {
    kind: kinds[0]!,
    supplier,
    amount: "",
    method: "cash" as MoneyMethod,
    note: "",
    day,
  }
  const { draft, body, props } = useBookForm({
    name: `entry.${kinds[0]}.${supplier}.${day}`,
    fresh,
    schema: bookEntrySchema,
    bodyOf: (typed) => ({
      ...typed,
      amount: rupeesIn(typed.amount),
      method: movesMoney(typed.kind)
        ? typed.kind.startsWith("cash")
          ? ("cash" as const)
          : typed.method
        : undefined,
      day: typed.day || undefined,
    }),
    send: (api, entry) => api("POST /admin/book-entries", { body: entry }),
    done: "Recorded",
    onDone: onClose,
  })
  const { kind } = body
  return (
    <FormDialog
      title={supplier || ENTRY_NAMES[kind]}
      action={`Record ${formatRupees(body.amount)}`}
      barClassName={DIALOG_BAR}
      onClose={onClose}
      {...props}
    >
      {kinds.length > 1 && (
        <ChipChoices<EntryKind>
          legend="What"
          choices={Object.fromEntries(kinds.map((each) => [each, ENTRY_NAMES[each]]))}
          value={kind}
          onChoose={(next) => draft.change({ kind: next })}
        />
      )}
      {supplier === "" && <SupplierField />}
      <AmountField field="amount" label="Amount" required least={1} hint={ENTRY_HINTS[kind]} />
      <Field
        field="note"
        label="Note"
        placeholder={kind === "expense" ? "Tea, a rider, the electricity" : "Optional"}
        autoComplete="off"
        maxLength={PURCHASE_LENGTHS.reference}
      />
      {movesMoney(kind) && !kind.startsWith("cash") && <MethodChoice />}
      <EarlierDayField />
    </FormDialog>
  )
}

interface EntryRowProps extends WithActor {
  title: string
  detail: string | null
  amount: number
  /** Where it leads, or else the entry that can be undone. */
  to?: string
  id?: string | null
}

export function EntryRow({ title, detail, amount, to, id, at, by }: EntryRowProps): ReactNode {
  const [undoing, setUndoing] = useState(false)
  const client = useQueryClient()
  const sum = formatPaisa(amount)
  if (to)
    return (
      <LinkRow
        to={to}
        title={title}
        detail={[detail, formatShopTime(at)].filter(Boolean).join(" · ")}
        value={sum}
      />
    )

  function close(): void {
    setUndoing(false)
    void client.invalidateQueries({ queryKey: [BOOKS_KEY] })
  }
  return (
    <li className="flex items-center gap-2 py-2 ps-4 pe-2 text-sm">
      <div className="min-w-0 grow">
        <p className="flex justify-between gap-3">
          <b className="font-semibold">{title}</b>{" "}
          <span className="shrink-0 tabular-nums">{sum}</span>
        </p>
        <p dir="auto" className="text-xs text-muted">
          {detail}
        </p>
        <ActorAndTime at={at} by={by} />
      </div>
      {id && (
        <Button
          variant="ghost"
          size="compact"
          aria-label={`Undo ${title} of ${sum}`}
          onClick={() => setUndoing(true)}
        >
          Undo
        </Button>
      )}
      {id && undoing && (
        <RemovalDialog
          title={`Undo this ${title.toLowerCase()}?`}
          action="Yes, It Was a Mistake"
          busyLabel="Undoing..."
          failure="Not undone"
          done={{ title: "Undone" }}
          onClose={close}
          remove={(api) => api("DELETE /admin/book-entries/{id}", { params: { id } })}
        >
          <p className="text-muted">The books are then as if it had not been entered.</p>
        </RemovalDialog>
      )}
    </li>
  )
}
