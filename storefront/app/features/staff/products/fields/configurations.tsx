import { Plus } from "lucide-react"
import type { ReactNode } from "react"
import { Button } from "~/ui/button"
import { addConfiguration } from "../draft/configurations"
import { everyVariant } from "../draft/draft"
import { ConfigurationRow } from "./configuration-row"
import type { DraftProps } from "./draft-props"
import { PriceField } from "./offer-fields"
import { Options } from "./options"
import { Section } from "./section"

/** From this many on, typing each price is a chore. */
export const MANY_CONFIGURATIONS = 4

/** A `single` one is a used phone's. */
export function Configurations({ single, ...props }: DraftProps & { single: boolean }): ReactNode {
  const { draft, edit } = props
  const hasOptions = draft.options.length > 0
  return (
    <Section title={single ? "This Unit" : hasOptions ? "Configurations" : "Price"}>
      {draft.configurations.length >= MANY_CONFIGURATIONS && (
        <PriceField {...props} label="Price of All (PKR)" selected={everyVariant} />
      )}
      {draft.configurations.map((configuration) => (
        <ConfigurationRow key={configuration.key} {...props} configuration={configuration} />
      ))}
      {!single && hasOptions && (
        <Button variant="soft" onClick={() => edit(addConfiguration)}>
          <Plus className="size-5" />
          Add Configuration
        </Button>
      )}
      {!single && <Options {...props} />}
    </Section>
  )
}
