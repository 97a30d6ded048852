import { useMutation } from "@tanstack/react-query"
import { useState, type ReactNode } from "react"
import { useNavigate } from "react-router"
import { MAX_PAGE_SIZE } from "#contract/limits"
import { formatMarkup, markUp, parseMarkup } from "#contract/markup"
import type { ProductForm, SavedProduct } from "#contract/product-form"
import { useSessionApi } from "~/entities/session/api"
import { countOf } from "~/lib/count-of"
import { useSchemaForm } from "~/lib/form"
import { OFFERS_PATH, sheetPath } from "~/staff/addresses"
import { BatchForm, SelectionBar, type BatchItem, type BulkSelection } from "~/staff/bulk"
import { ChipChoices } from "~/staff/chip-choices"
import { LoadStatus, useOwnRules } from "~/staff/queries"
import { postFile } from "~/staff/uploads"
import { Button } from "~/ui/button"
import { Dialog } from "~/ui/dialog"
import { Field, Form } from "~/ui/form"
import { showFailure } from "~/ui/toast"
import { changeProduct, fetchSavedProduct, useStaffCatalog } from "./queries"

const CHANGES: Record<
  string,
  { meaning: string; change: (product: SavedProduct) => Partial<ProductForm> }
> = {
  Hide: { meaning: "Shoppers no longer see them.", change: () => ({ hidden: true }) },
  Show: { meaning: "Shoppers see them again.", change: () => ({ hidden: false }) },
  "Sold Out": {
    meaning: "They stay on show, and can’t be ordered.",
    change: () => ({ sold_out: true }),
  },
  Available: {
    meaning: "They are no longer marked as sold out. One whose stock is 0 still can’t be ordered.",
    change: ({ variants }) => ({
      sold_out: false,
      variants: variants.map((each) => ({ ...each, sold_out: false })),
    }),
  },
}

export function ProductBulkBar({ selection }: { selection: BulkSelection<string> }): ReactNode {
  const ids = selection.ids ?? []
  const [task, setTask] = useState<string>()
  const navigate = useNavigate()
  const maySell = useOwnRules().max_discount === null
  return (
    <>
      <SelectionBar selection={selection}>
        {[...Object.keys(CHANGES), "Reprice"].map((name) => (
          <Button key={name} variant="soft" size="compact" onClick={() => setTask(name)}>
            {name}
          </Button>
        ))}
        {maySell && (
          <Button
            variant="soft"
            size="compact"
            onClick={() => void navigate(`${OFFERS_PATH}?selected`)}
          >
            Start a Sale
          </Button>
        )}
      </SelectionBar>
      {task && (
        <Dialog
          title={`${task}: ${countOf(ids.length, "product")}`}
          guarded
          onClose={() => setTask(undefined)}
        >
          {task === "Reprice" ? (
            <Reprice ids={ids} onDone={() => selection.set(null)} />
          ) : (
            <ChangeAll ids={ids} task={task} onDone={() => selection.set(null)} />
          )}
        </Dialog>
      )}
    </>
  )
}

function ChangeAll({
  ids,
  task,
  onDone,
}: {
  ids: string[]
  task: string
  onDone: () => void
}): ReactNode {
  const query = useStaffCatalog({ id: ids.join(), limit: MAX_PAGE_SIZE })
  const { meaning, change } = CHANGES[task]!
  if (!query.data) return <LoadStatus of="the products" query={query} />

  const { products } = query.data
  const items = ids.map((id): BatchItem => ({
    name: products.find((each) => each.id === id)?.title ?? "A product",
    run: (api) => changeProduct(api, id, change),
  }))
  return (
    <BatchForm items={items} action="Save" done="Products saved" onDone={onDone}>
      <p>{meaning}</p>
      <p dir="auto" className="line-clamp-6 text-sm text-muted">
        {items.map(({ name }) => name).join(", ")}
      </p>
    </BatchForm>
  )
}

/** The new prices go as a price sheet, and so get its preview and its undo. */
function Reprice({ ids, onDone }: { ids: string[]; onDone: () => void }): ReactNode {
  const api = useSessionApi()
  const navigate = useNavigate()
  const [direction, setDirection] = useState<"raise" | "lower">("raise")
  const form = useSchemaForm({ defaultValues: { by: "" } })

  const preview = useMutation({
    async mutationFn({ by }: { by: string }) {
      const lines = ["ID,Price"]
      for (const id of ids) {
        const { variants } = await fetchSavedProduct(api, id)
        for (const { id: variant, price } of variants.filter((each) => each.price > 0)) {
          const step = markUp(price, parseMarkup(by) ?? null) - price
          lines.push(`${variant},${price + (direction === "raise" ? step : -step)}`)
        }
      }
      const file = new File(
        [lines.join("\n")],
        `Prices ${direction === "raise" ? "up" : "down"} by ${formatMarkup(parseMarkup(by)!)}.csv`,
      )
      return postFile({ route: "POST /admin/price-sheets", field: "file" }, file, () => {})
    },
    onError: (error) => showFailure("Could not work the prices out", error),
    onSuccess({ sheet }) {
      onDone()
      void navigate(sheetPath(sheet.id))
    },
  })

  return (
    <Form
      action="Preview the Prices"
      busyLabel="Working..."
      form={form}
      busy={preview.isPending}
      onSubmit={preview.mutate}
    >
      <ChipChoices
        legend="Each price goes"
        choices={{ raise: "Up", lower: "Down" }}
        value={direction}
        onChoose={setDirection}
      />
      <Field
        field="by"
        label="By"
        placeholder="1500, or 5%"
        autoComplete="off"
        rule={(typed) =>
          !parseMarkup(typed) && "Type rupees, as in 1500, or a percentage, as in 5%."
        }
      />
    </Form>
  )
}
