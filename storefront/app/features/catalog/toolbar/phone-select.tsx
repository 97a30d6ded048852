import type { ReactNode } from "react"
import { useNavigate, useNavigation } from "react-router"
import { SelectField } from "~/ui/select-field"
import { listAddress, parseFilters } from "../filters"
import type { Listing } from "../listing"

export function PhoneSelect({ list, filters, results }: Listing): ReactNode {
  const navigate = useNavigate()
  const pending = useNavigation().location
  const shown = pending ? parseFilters(new URLSearchParams(pending.search)) : filters
  const phones = results.facets.fits
  if (!list.scope.category || phones.length === 0) return null

  function choose(handle: string): void {
    const address = listAddress(list.path, filters, { fits: handle || undefined })
    void navigate(address, { preventScrollReset: true })
  }

  return (
    <SelectField
      label="Your phone"
      value={shown.fits ?? ""}
      choices={[["", "Any phone"], ...phones.map(({ value, label }) => [value, label] as const)]}
      onChoose={choose}
      className="mb-2 max-w-sm"
    />
  )
}
