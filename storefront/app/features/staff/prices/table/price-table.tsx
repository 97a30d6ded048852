import { useId, type ReactNode } from "react"
import { useSearchParams } from "react-router"
import { AddressSearch } from "../../address-search"
import { pageIn, productSearchOf } from "../../list-address"
import { useTabDraft } from "../../use-tab-draft"
import type { Edit } from "./edits"
import { ExportLinks } from "./export-links"
import { SaveBar } from "./save-bar"
import { TABLE_ID, tableAddress, TablePage } from "./table-page"

export function PriceTable(): ReactNode {
  const titleId = useId()
  const [parameters] = useSearchParams()
  const search = productSearchOf(parameters.get("search") ?? "")
  const draft = useTabDraft<{ edits: Edit[] }>("prices", { edits: [] })
  const editing = { edits: draft.values.edits, onEdits: (edits: Edit[]) => draft.change({ edits }) }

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
