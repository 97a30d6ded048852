import { PTA_LABELS } from "#contract/product"
import { PRODUCT_FIELD_LENGTHS } from "#contract/product-form"
import { Plus, Trash2 } from "lucide-react"
import type { ReactNode } from "react"
import { Button } from "~/ui/button"
import { chipClass } from "~/ui/chip"
import { IconButton } from "~/ui/icon-button"
import { TextField } from "~/ui/text-field"
import { changeKeyed, folded, type Edit } from "../draft/draft"
import { nameMistake } from "../draft/mistakes"
import { addMemoryOptions, addOption, findOption, removeOption } from "../draft/options"
import { addPendingOption, setPending } from "../draft/pending"
import type { DraftProps } from "./draft-props"
import { Fold } from "./section"

const READY_MADE: { label: string; option: string; add: Edit }[] = [
  { label: "RAM and Storage", option: "Storage", add: addMemoryOptions },
  {
    label: "PTA and Non-PTA",
    option: "PTA",
    add: (draft) => addOption(draft, "PTA", Object.values(PTA_LABELS)),
  },
]

export function Options({ draft, edit, checked }: DraftProps): ReactNode {
  const { options, pending } = draft
  const mistakes = options.map((option) => (checked ? nameMistake(options, option) : undefined))
  const offered = READY_MADE.filter(({ option }) => !findOption(draft, option))
  return (
    <Fold
      title="Options"
      summary="PTA or not, what it fits, length"
      needed={mistakes.some(Boolean) || Boolean(pending.option || pending.values)}
    >
      {options.map(({ key, name }, index) => (
        <div key={key} className="flex items-start">
          <TextField
            label={`Name of option ${index + 1}`}
            labelHidden
            value={name}
            maxLength={PRODUCT_FIELD_LENGTHS.option}
            error={mistakes[index]}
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
