import type { Suggestions } from "#contract/suggestions"
import type { ReactNode } from "react"
import { SuggestionRow } from "./suggestion-row"

interface SuggestedProps {
  suggestions: Suggestions
  heading: "h2" | "h3"
}

/** What goes with a product, below its details. */
export function Suggested({ suggestions, heading: Heading }: SuggestedProps): ReactNode {
  const { fits, accessories, similar } = suggestions
  return (
    <>
      {fits.length > 0 && (
        <section aria-label="Fits these phones" className="mt-8">
          <Heading className="text-lg font-semibold tracking-tight">Fits these phones</Heading>
          <p dir="auto" className="mt-2 text-sm text-muted">
            {fits.map(({ name }) => name).join(", ")}
          </p>
        </section>
      )}
      <SuggestionRow title="Accessories that fit" heading={Heading} suggestions={accessories} />
      <SuggestionRow title="At a similar price" heading={Heading} suggestions={similar} />
    </>
  )
}
