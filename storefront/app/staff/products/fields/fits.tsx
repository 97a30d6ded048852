import { useState, type ReactNode } from "react"
import { MAX_FITTED_PHONES, PRODUCT_MESSAGES } from "#contract/product-form"
import { useDebounced } from "~/lib/browser"
import { countOf } from "~/lib/count-of"
import { productSearchOf } from "~/staff/addresses"
import { LoadStatus } from "~/staff/queries"
import { SearchField, TYPING_PAUSE_MS } from "~/staff/search-field"
import { Button } from "~/ui/button"
import { CheckField } from "~/ui/choices"
import { showToast } from "~/ui/toast"
import { useStaffCatalog } from "../queries"
import { Fold, type DraftProps } from "./section"

const MOST_FOUND = 20

export function Fits(props: DraftProps): ReactNode {
  const { category, fits } = props.draft
  if (category === "phone" && fits.length === 0) return null
  const summary = fits.length > 0 ? countOf(fits.length, "phone") : "None yet"
  return (
    <Fold title="Fits these phones" summary={summary}>
      <PhoneList {...props} />
    </Fold>
  )
}

/** The phones that the search finds, or without one those that are ticked. */
function PhoneList({ draft: { fits }, edit }: DraftProps): ReactNode {
  const [text, setText] = useState("")
  // One that is unticked stays in the list, so that a slip can be put right.
  const [listed, setListed] = useState(fits)
  const q = useDebounced(productSearchOf(text), TYPING_PAUSE_MS)
  const query = useStaffCatalog(
    q || listed.length === 0
      ? { q, category: "phone", limit: MOST_FOUND }
      : { id: listed.slice(0, MAX_FITTED_PHONES).join(), limit: MAX_FITTED_PHONES },
  )
  const { data } = query
  const phones = data?.products ?? []
  const unticked = phones.map(({ id }) => id).filter((id) => !fits.includes(id))

  function set(ids: string[]): void {
    if (ids.length <= Math.max(MAX_FITTED_PHONES, fits.length)) {
      edit((old) => ({ ...old, fits: ids }))
    } else {
      const title = PRODUCT_MESSAGES.tooMany("phones that it fits", MAX_FITTED_PHONES)
      showToast({ tone: "error", title })
    }
  }

  return (
    <>
      <SearchField
        label="Find phones"
        placeholder="Galaxy A15"
        value={text}
        onText={(typed) => {
          setText(typed)
          setListed(fits)
        }}
      />
      <LoadStatus of="the phones" query={query} />
      <div>
        {phones.map(({ id, title }) => (
          <CheckField
            key={id}
            label={title}
            checked={fits.includes(id)}
            onCheck={(on) => set(on ? [...fits, id] : fits.filter((other) => other !== id))}
          />
        ))}
      </div>
      <p role="status" className="text-sm text-muted empty:hidden">
        {data?.count === 0 && "No phone matches that."}
        {data && data.count > phones.length && `Search to find the rest of the ${data.count}.`}
      </p>
      {q && unticked.length > 1 && (
        <Button variant="soft" onClick={() => set([...fits, ...unticked])}>
          Tick All {phones.length}
        </Button>
      )}
    </>
  )
}
