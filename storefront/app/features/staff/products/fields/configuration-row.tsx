import { PRODUCT_FIELD_LENGTHS } from "#contract/product-form"
import { clsx } from "clsx"
import { Trash2 } from "lucide-react"
import { useId, type ReactNode } from "react"
import { IconButton } from "~/ui/icon-button"
import { TextField } from "~/ui/text-field"
import { setValue } from "../draft/configurations"
import { folded, within, type Configuration } from "../draft/draft"
import { configurationMistake } from "../draft/mistakes"
import { removeVariants } from "../draft/offers"
import type { DraftProps } from "./draft-props"
import { PriceField } from "./offer-fields"

const SIZES = new Map([
  ["ram", { width: "basis-17", usual: ["3GB", "4GB", "6GB", "8GB", "12GB", "16GB"] }],
  ["storage", { width: "basis-21", usual: ["64GB", "128GB", "256GB", "512GB", "1TB"] }],
])

interface ConfigurationRowProps extends DraftProps {
  configuration: Configuration
}

export function ConfigurationRow({ configuration, ...props }: ConfigurationRowProps): ReactNode {
  const { draft, edit, checked } = props
  const id = useId()
  const place = draft.configurations.indexOf(configuration) + 1
  const mistake = checked ? configurationMistake(draft, configuration) : undefined
  const justAdded = place > 1 && Object.keys(configuration.values).length === 0
  // Rows that fit on a line stand under one another as a table, with one heading.
  const labelHidden = place > 1 && !wraps(draft.options)

  return (
    <div
      role="group"
      aria-label={`Configuration ${place}`}
      className={clsx(place > 1 && !labelHidden && "border-t border-line pt-2")}
    >
      <div className="flex items-start">
        <div className="flex min-w-0 grow flex-wrap gap-2">
          {draft.options.map(({ key, name }, index) => {
            const size = SIZES.get(folded(name))
            return (
              <div key={key} className={clsx("min-w-0 grow", size?.width ?? "basis-36")}>
                <TextField
                  label={name}
                  labelHidden={labelHidden}
                  value={configuration.values[key] ?? ""}
                  maxLength={PRODUCT_FIELD_LENGTHS.option}
                  list={size && id + key}
                  autoComplete="off"
                  autoFocus={justAdded && index === 0}
                  {...(mistake && { "aria-invalid": true, "aria-describedby": id })}
                  onText={(text) => edit((old) => setValue(old, configuration.key, key, text))}
                />
                <datalist id={id + key}>
                  {size?.usual.map((value) => (
                    <option key={value} value={value} />
                  ))}
                </datalist>
              </div>
            )
          })}
          <PriceField
            {...props}
            labelHidden={labelHidden}
            selected={within(configuration)}
            className="min-w-0 grow basis-25"
          />
        </div>
        {draft.configurations.length > 1 && (
          <IconButton
            icon={Trash2}
            label={`Remove configuration ${place}`}
            onClick={() => edit((old) => removeVariants(old, within(configuration)))}
            className={clsx("-me-3 text-muted", labelHidden ? "mt-0.5" : "mt-8")}
          />
        )}
      </div>
      {mistake && (
        <p id={id} className="mt-1.5 text-sm text-danger">
          {mistake}
        </p>
      )}
    </div>
  )
}

function wraps(options: { name: string }[]): boolean {
  return options.length > 1 && options.some(({ name }) => !SIZES.has(folded(name)))
}
