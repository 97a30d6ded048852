import { keepPreviousData, useQuery } from "@tanstack/react-query"
import { useId, useState, type ReactNode, type SubmitEvent } from "react"
import { useNavigate } from "react-router"
import { countOf } from "~/lib/count-of"
import { useDebounced } from "~/lib/use-debounced"
import { Button } from "~/ui/button"
import { Sheet } from "~/ui/sheet"
import { catalogParameters, catalogQuery } from "../catalog-query"
import { listAddress, unfiltered, type Filters } from "../filters"
import type { Listing } from "../listing"
import { FilterFields } from "./filter-fields"

const TYPING_PAUSE_MS = 150

interface FilterSheetProps {
  listing: Listing
  onClose: () => void
}

/** The counts follow each choice, and the list changes once, so that Back undoes it in one step. */
export function FilterSheet({ listing, onClose }: FilterSheetProps): ReactNode {
  const { list, filters, results } = listing
  const formId = useId()
  const navigate = useNavigate()
  const [draft, setDraft] = useState<Filters>({ ...filters, page: undefined })
  const counted = useDebounced(draft, TYPING_PAUSE_MS)
  const { data = results, isError } = useQuery({
    ...catalogQuery(catalogParameters(list.scope, counted)),
    placeholderData: keepPreviousData,
  })

  function apply(event: SubmitEvent): void {
    event.preventDefault()
    void navigate(listAddress(list.path, draft, {}), { preventScrollReset: true })
    onClose()
  }

  const footer = (
    <div className="flex gap-2">
      <Button variant="secondary" onClick={() => setDraft(unfiltered(draft))}>
        Clear All
      </Button>
      <Button type="submit" form={formId} className="grow">
        <span aria-live="polite">Show {isError ? "items" : countOf(data.count, "item")}</span>
      </Button>
    </div>
  )
  return (
    <Sheet title="Filters" shape="drawer" footer={footer} onClose={onClose}>
      <form id={formId} onSubmit={apply} className="grid grid-cols-1 gap-6">
        <FilterFields
          scope={list.scope}
          offered={results.facets}
          counts={data.facets}
          filters={draft}
          onChange={(change) => setDraft({ ...draft, ...change })}
        />
      </form>
    </Sheet>
  )
}
