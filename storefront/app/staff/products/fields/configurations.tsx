import { clsx } from "clsx"
import { Plus, Trash2 } from "lucide-react"
import { useId, type ReactNode } from "react"
import { PTA_LABELS } from "#contract/product"
import { PRODUCT_FIELD_LENGTHS } from "#contract/product-form"
import { folded } from "#contract/product-rules"
import { Button, IconButton } from "~/ui/button"
import { chipClass } from "~/ui/chip"
import { TextField } from "~/ui/text-field"
import {
  addConfiguration,
  addMemoryOptions,
  addOption,
  findOption,
  removeOption,
  setValue,
} from "../draft/choices"
import {
  changeKeyed,
  everyVariant,
  removeVariants,
  within,
  type Configuration,
  type Edit,
} from "../draft/draft"
import { configurationError, nameError } from "../draft/errors"
import { addPendingOption, setPending } from "../draft/new-draft"
import { Fold, Section, type DraftProps } from "./section"
import { PriceField } from "./variants"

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

const SIZES = new Map([
  ["ram", { width: "basis-17", usual: ["3GB", "4GB", "6GB", "8GB", "12GB", "16GB"] }],
  ["storage", { width: "basis-21", usual: ["64GB", "128GB", "256GB", "512GB", "1TB"] }],
])

interface ConfigurationRowProps extends DraftProps {
  configuration: Configuration
}

function ConfigurationRow({ configuration, ...props }: ConfigurationRowProps): ReactNode {
  const { draft, edit, checked } = props
  const id = useId()
  const place = draft.configurations.indexOf(configuration) + 1
  const error = checked ? configurationError(draft, configuration) : undefined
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
                  {...(error && { "aria-invalid": true, "aria-describedby": id })}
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
      {error && (
        <p id={id} className="mt-1.5 text-sm text-danger">
          {error}
        </p>
      )}
    </div>
  )
}

function wraps(options: { name: string }[]): boolean {
  return options.length > 1 && options.some(({ name }) => !SIZES.has(folded(name)))
}

const READY_MADE: { label: string; option: string; add: Edit }[] = [
  { label: "RAM and Storage", option: "Storage", add: addMemoryOptions },
  {
    label: "PTA and Non-PTA",
    option: "PTA",
    add: (draft) => addOption(draft, "PTA", Object.values(PTA_LABELS)),
  },
]

function Options({ draft, edit, checked }: DraftProps): ReactNode {
  const { options, pending } = draft
  const errors = options.map((option) => (checked ? nameError(options, option) : undefined))
  const offered = READY_MADE.filter(({ option }) => !findOption(draft, option))
  return (
    <Fold
      title="Options"
      summary="PTA or not, what it fits, length"
      needed={errors.some(Boolean) || Boolean(pending.option || pending.values)}
    >
      {options.map(({ key, name }, index) => (
        <div key={key} className="flex items-start">
          <TextField
            label={`Name of option ${index + 1}`}
            labelHidden
            value={name}
            maxLength={PRODUCT_FIELD_LENGTHS.option}
            error={errors[index]}
            onText={(text) =>
              edit((old) => ({ ...old, options: changeKeyed(old.options, key, { name: text }) }))
            }
            className="grow"
          />
          <IconButton
            icon={Trash2}
            label={`Remove option ${name}`}
            onClick={() => edit((old) => removeOption(old, key))}
            className="-me-2 mt-0.5 text-muted"
          />
        </div>
      ))}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {offered.map(({ label, add }) => (
          <button key={label} type="button" className={chipClass(false)} onClick={() => edit(add)}>
            <Plus className="size-4" />
            {label}
          </button>
        ))}
      </div>
      <TextField
        label="New Option"
        placeholder="Such as Fits, or Length"
        value={pending.option}
        maxLength={PRODUCT_FIELD_LENGTHS.option}
        onText={(option) => edit((old) => setPending(old, { option }))}
      />
      <TextField
        label="Its Values"
        placeholder="One on each line, or with commas between"
        rows={2}
        value={pending.values}
        onText={(values) => edit((old) => setPending(old, { values }))}
      />
      <Button
        variant="soft"
        disabled={!folded(pending.option)}
        onClick={() => edit(addPendingOption)}
      >
        Add Option
      </Button>
    </Fold>
  )
}
