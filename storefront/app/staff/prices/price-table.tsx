import { useIsMutating } from "@tanstack/react-query"
import { Download, PackageOpen } from "lucide-react"
import { useId, useState, type ReactNode } from "react"
import { useSearchParams } from "react-router"
import { MAX_HAND_CHANGES, type HandChange, type SheetFormat } from "#contract/price-sheet"
import { useSessionMutation } from "~/entities/session/api"
import { countOf } from "~/lib/count-of"
import { lastPage, pageIn } from "~/lib/paging"
import { PRICES_PATH, productSearchOf, staffListAddress } from "~/staff/addresses"
import { useDraft } from "~/staff/drafts"
import { LoadStatus, useOwnRules } from "~/staff/queries"
import { AddressSearch } from "~/staff/search-field"
import { SteepDialog } from "~/staff/steep-change"
import { THUMB_BAR } from "~/staff/styles"
import { Button, buttonClass, ButtonLink } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { PageLinks } from "~/ui/page-links"
import { ProductLines } from "./product-lines"
import { PRODUCTS_PER_PAGE, useOpenSheet, usePrices } from "./queries"
import { cellError, steepChangeIn, toChanges, type CellEdit } from "./table-edits"
import { COLUMNS_CLASS, ConfigurationRows, type EditProps } from "./table-rows"

export function PriceTable(): ReactNode {
  const titleId = useId()
  const [parameters] = useSearchParams()
  const search = productSearchOf(parameters.get("search") ?? "")
  const draft = useDraft<{ edits: CellEdit[] }>("prices", { edits: [] })
  const editing = {
    edits: draft.values.edits,
    onEdits: (edits: CellEdit[]) => draft.change({ edits }),
  }

  return (
    <section id={TABLE_ID} aria-labelledby={titleId} className="scroll-mt-20">
      <div className="mb-2 flex items-center justify-between">
        <h2 id={titleId} className="text-lg font-semibold tracking-tight">
          All prices
        </h2>
        <ExportLinks />
      </div>
      <AddressSearch
        label="Find a product"
        placeholder="Find a product"
        search={search}
        termOf={productSearchOf}
        addressOf={tableAddress}
      />
      <div className="mt-4 min-h-[60vh] space-y-3">
        <TablePage search={search} page={pageIn(parameters)} {...editing} />
      </div>
      <SaveBar {...editing} />
    </section>
  )
}

const TABLE_ID = "all-prices"

function tableAddress(search: string, page = 1): string {
  return staffListAddress(PRICES_PATH, { search, page })
}

interface TablePageProps extends EditProps {
  search: string
  page: number
}

function TablePage({ search, page, ...editing }: TablePageProps): ReactNode {
  const query = usePrices(search, page)
  const { data, isPlaceholderData } = query
  const saving = useIsMutating() > 0
  return (
    <>
      <LoadStatus of="the prices" query={query} />
      {data?.lines.length === 0 && <NoPrices narrowed={Boolean(search) || page > 1} />}
      {data && data.lines.length > 0 && (
        <fieldset disabled={saving} aria-busy={isPlaceholderData} className="min-w-0">
          <div className={`${COLUMNS_CLASS} border-b border-line pb-2 text-muted`}>
            <p role="status">{countOf(data.count, "product")}</p>
            <p className="pe-2.5 text-end">Price (Rs.)</p>
            <p className="pe-2.5 text-end">Stock</p>
          </div>
          <ProductLines lines={data.lines}>
            {(colors) => <ConfigurationRows colors={colors} {...editing} />}
          </ProductLines>
          <PageLinks
            current={page}
            last={lastPage(data.count, PRODUCTS_PER_PAGE)}
            addressOf={(to) => `${tableAddress(search, to)}#${TABLE_ID}`}
          />
        </fieldset>
      )}
    </>
  )
}

function NoPrices({ narrowed }: { narrowed: boolean }): ReactNode {
  return narrowed ? (
    <EmptyState
      icon={PackageOpen}
      title="No products found"
      description="Check the spelling, or try fewer words."
    >
      <ButtonLink to={PRICES_PATH} preventScrollReset variant="outline">
        Show All Prices
      </ButtonLink>
    </EmptyState>
  ) : (
    <EmptyState
      icon={PackageOpen}
      title="No products yet"
      description="Upload a sheet of models and prices, and they are added for you."
    >
      <ButtonLink to="/staff/products?add" variant="outline">
        Add One by Hand
      </ButtonLink>
    </EmptyState>
  )
}

const FORMAT_NAMES: Record<SheetFormat, string> = { xlsx: "Excel", csv: "CSV" }

function ExportLinks(): ReactNode {
  if (!useOwnRules().exports) return null
  return (
    <div className="-me-2 flex">
      {Object.entries(FORMAT_NAMES).map(([format, name]) => (
        <a
          key={format}
          href={`/admin/price-sheets/export?format=${format}`}
          download
          aria-label={`Export as ${name}`}
          className={buttonClass({ variant: "ghost", size: "compact" })}
        >
          <Download className="size-4" />
          {name}
        </a>
      ))}
    </div>
  )
}

function SaveBar({ edits, onEdits }: EditProps): ReactNode {
  const all = toChanges(edits)
  const waiting = new Set(all.slice(MAX_HAND_CHANGES).map((change) => change.variant_id))
  const wrong = edits.find(({ field, typed }) => cellError(field, typed))
  const steep = edits.flatMap(
    (edit) => (!waiting.has(edit.variant_id) && steepChangeIn(edit)) || [],
  )
  const [asking, setAsking] = useState(false)
  const openSheet = useOpenSheet()
  const { mutate, isPending } = useSessionMutation({
    send: (api, changes: HandChange[]) =>
      api("POST /admin/price-sheets/prices", { body: { changes } }),
    failure: "Could not save the changes",
    onSuccess: () => onEdits(edits.filter((edit) => waiting.has(edit.variant_id))),
  })
  const blocked = isPending || Boolean(wrong)

  function save(): void {
    setAsking(false)
    mutate(all.slice(0, MAX_HAND_CHANGES), { onSuccess: ({ sheet }) => openSheet(sheet) })
  }

  if (all.length === 0 && !wrong) return null
  return (
    <div className={`${THUMB_BAR} space-y-2 md:mx-0 md:px-0`}>
      {wrong && (
        <p className="text-sm text-danger">
          <bdi className="font-medium">{wrong.name}</bdi>: {cellError(wrong.field, wrong.typed)}
        </p>
      )}
      {waiting.size > 0 && (
        <p className="text-sm text-muted">
          {MAX_HAND_CHANGES} are saved at a time. The others wait here.
        </p>
      )}
      <div className="flex justify-end gap-2">
        <Button variant="secondary" disabled={isPending} onClick={() => onEdits([])}>
          Discard
        </Button>
        <Button
          className="max-md:grow"
          aria-disabled={blocked || undefined}
          onClick={() => blocked || (steep.length > 0 ? setAsking(true) : save())}
        >
          {isPending
            ? "Saving..."
            : wrong
              ? "Save"
              : `Save ${countOf(all.length - waiting.size, "Change")}`}
        </Button>
      </div>
      {asking && <SteepDialog changes={steep} onConfirm={save} onClose={() => setAsking(false)} />}
    </div>
  )
}
