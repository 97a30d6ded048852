import { Plus, Trash2 } from "lucide-react"
import { useState, type ComponentType, type ReactNode } from "react"
import { useNavigate } from "react-router"
import type { MoneyMethod } from "#contract/desk"
import { formatRupees, parseRupees } from "#contract/money"
import type { PriceLine } from "#contract/price-sheet"
import { describeVariant } from "#contract/product"
import { PURCHASE_LENGTHS, type NewPurchase } from "#contract/purchases"
import { purchaseSchema } from "#contract/schemas/books"
import { useDebounced } from "~/lib/browser"
import { useField } from "~/lib/form"
import { productSearchOf, purchasePath } from "~/staff/addresses"
import { AmountField, MethodChoice, rupeesIn } from "~/staff/amounts"
import { ChipChoices } from "~/staff/chip-choices"
import { LoadStatus, useStaffQuery } from "~/staff/queries"
import { SearchField, TYPING_PAUSE_MS } from "~/staff/search-field"
import { ROW_LIST_CLASS, THUMB_BAR } from "~/staff/styles"
import { IconButton } from "~/ui/button"
import { Field, Form } from "~/ui/form"
import { BOOKS_KEY, ImeiListField, imeisOf, SupplierField, useBookForm } from "./forms"

interface TypedUnits {
  quantity: string
  unit_cost: string
  imeis: string
}

type TypedLine = TypedUnits & Pick<PriceLine, "variant_id" | "price" | "stock"> & { name: string }

export function readUnits({ quantity, unit_cost, imeis }: TypedUnits): {
  quantity: number
  unit_cost: number | null
  imeis: string[]
} {
  return {
    quantity: parseRupees(quantity) ?? NaN,
    unit_cost: unit_cost ? rupeesIn(unit_cost) : null,
    imeis: imeisOf(imeis),
  }
}

export function UnitFields({ place }: { place: number }): ReactNode {
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        <Field
          field={`lines.${place}.quantity`}
          label="How many"
          inputMode="numeric"
          onFocus={(event) => event.currentTarget.select()}
        />
        <AmountField
          field={`lines.${place}.unit_cost`}
          label="Cost of each"
          placeholder="Unknown"
        />
      </div>
      <ImeiListField field={`lines.${place}.imeis`} />
    </>
  )
}

const PAID = { none: "Not yet", all: "In full", part: "A part" }

export function NewPurchaseForm({
  Upload,
}: {
  Upload: ComponentType<{ supplier: string }>
}): ReactNode {
  const navigate = useNavigate()
  const fresh = {
    supplier: "",
    reference: "",
    lines: [] as TypedLine[],
    paid: "none" as keyof typeof PAID,
    payment: { method: "cash" as MoneyMethod, amount: "" },
  }
  const { draft, body, props } = useBookForm({
    name: "purchase",
    fresh,
    schema: purchaseSchema,
    bodyOf: ({
      supplier,
      reference,
      lines,
      paid,
      payment: { method, amount },
    }): Omit<NewPurchase, "key"> => ({
      supplier,
      reference,
      lines: lines.map((line) => ({ variant_id: line.variant_id, ...readUnits(line) })),
      // Without a supplier, nobody could be owed anything.
      payment:
        !supplier.trim() || paid === "all"
          ? { method }
          : paid === "part"
            ? { method, amount: rupeesIn(amount) }
            : undefined,
    }),
    send: (api, purchase) => api("POST /admin/purchases", { body: purchase }),
    done: "Stock received",
    onDone: ({ purchase }) => void navigate(purchasePath(purchase.id), { replace: true }),
  })
  const { supplier, lines, paid } = draft.values
  const total = body.lines.reduce(
    (sum, line) => sum + (line.quantity || 0) * (line.unit_cost ?? 0),
    0,
  )

  function add({ variant_id, price, stock, ...line }: PriceLine): void {
    draft.change({
      lines: [
        ...lines,
        {
          variant_id,
          price,
          stock,
          name: describeVariant(line, line),
          quantity: "1",
          unit_cost: "",
          imeis: "",
        },
      ],
    })
  }

  return (
    <Form
      action={lines.length > 0 ? `Add to Stock · ${formatRupees(total)}` : "Add to Stock"}
      barClassName={`${THUMB_BAR} md:mx-0 md:px-0`}
      {...props}
    >
      <SupplierField optional />
      {lines.map((line, place) => (
        <fieldset
          key={place}
          className="relative min-w-0 space-y-2 rounded-md border border-line p-3"
        >
          <legend className="float-start w-full pe-10 text-sm font-semibold">
            <bdi>{line.name}</bdi>
          </legend>
          <IconButton
            icon={Trash2}
            label={`Remove ${line.name}`}
            className="absolute end-0 top-0 text-muted"
            onClick={() => draft.change({ lines: lines.filter((each) => each !== line) })}
          />
          <p className="clear-both text-xs text-muted">
            {line.price && `Sells for ${formatRupees(line.price)}. `}
            {line.stock === null
              ? "Its stock was not counted, and will be from these units on."
              : `${line.stock} in stock.`}
          </p>
          <UnitFields place={place} />
        </fieldset>
      ))}
      <div>
        <VariantSearch onPick={add} />
        {lines.length === 0 && <Upload supplier={supplier} />}
      </div>
      {lines.length > 0 && (
        <>
          {supplier.trim() && (
            <ChipChoices
              legend="Paid"
              choices={PAID}
              value={paid}
              onChoose={(next) => draft.change({ paid: next })}
            />
          )}
          {body.payment?.amount !== undefined && (
            <AmountField field="payment.amount" label="Paid now" required least={1} />
          )}
          {body.payment && <MethodChoice field="payment.method" legend="Paid by" />}
          <Field
            field="reference"
            label="Bill’s number"
            placeholder="Optional"
            autoComplete="off"
            maxLength={PURCHASE_LENGTHS.reference}
          />
        </>
      )}
    </Form>
  )
}

/** Hidden and sold-out products too. */
function VariantSearch({ onPick }: { onPick: (line: PriceLine) => void }): ReactNode {
  const [text, setText] = useState("")
  const { error } = useField("lines")
  const q = useDebounced(productSearchOf(text), TYPING_PAUSE_MS)
  const query = useStaffQuery({
    queryKey: [BOOKS_KEY, "variants", q],
    read: (api) => api("GET /admin/price-sheets/prices", { query: { q, limit: 4 } }),
    enabled: q !== "",
  })
  function pick(line: PriceLine): void {
    onPick(line)
    setText("")
  }
  return (
    <>
      <SearchField
        label="Add a product"
        placeholder="Add a product"
        error={error}
        value={text}
        onText={setText}
      />
      {text && q && (
        <div className="mt-2 text-sm">
          <LoadStatus of="the products" query={query} />
          {query.data?.count === 0 && (
            <p className="px-4 text-muted">
              None matches. Add it under Products first: what you have typed here is kept.
            </p>
          )}
          <ul aria-label="Products found" className={`${ROW_LIST_CLASS} empty:hidden`}>
            {query.data?.lines.map((line) => (
              <li key={line.variant_id}>
                <button
                  type="button"
                  className="flex min-h-12 w-full items-center justify-between gap-3 px-3 py-2 text-start -outline-offset-2 hover:bg-accent-soft"
                  onClick={() => pick(line)}
                >
                  <bdi>{describeVariant(line, line)}</bdi>{" "}
                  <Plus className="size-4 shrink-0 text-accent" />
                </button>
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  )
}
