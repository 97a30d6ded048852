import { Plus, Trash2 } from "lucide-react"
import type { ReactNode } from "react"
import { MAX_SPECS, SPEC_LENGTHS, STANDARD_SPECS, type Spec } from "#contract/specs"
import { Button, IconButton } from "~/ui/button"
import { TextField } from "~/ui/text-field"
import { filledSpecs, specError } from "../draft/convert"
import { Fold, type DraftProps } from "./section"

export function Specs({ draft: { specs }, edit, checked }: DraftProps): ReactNode {
  const errors = specs.map((row) => (checked ? specError(specs, row) : undefined))
  const editRows = (change: (rows: Spec[]) => Spec[]): void =>
    edit((old) => ({ ...old, specs: change(old.specs) }))
  const editRow = (place: number, change: Partial<Spec>): void =>
    editRows((rows) => rows.map((row, at) => (at === place ? { ...row, ...change } : row)))

  function field({ name, value }: Spec, place: number): ReactNode {
    const own = place - STANDARD_SPECS.length + 1
    const valueField = {
      value,
      maxLength: SPEC_LENGTHS.value,
      onText: (text: string): void => editRow(place, { value: text }),
    }
    if (own < 1) return <TextField key={place} label={name} {...valueField} />
    return (
      <div key={place} className="grid grid-cols-[2fr_3fr_auto] items-start gap-2">
        <TextField
          label={`Name of row ${own}`}
          labelHidden
          placeholder="Weight"
          value={name}
          maxLength={SPEC_LENGTHS.name}
          error={errors[place]}
          onText={(text) => editRow(place, { name: text })}
        />
        <TextField label={`Value of row ${own}`} labelHidden placeholder="190 g" {...valueField} />
        <IconButton
          icon={Trash2}
          label={`Remove row ${own}`}
          onClick={() => editRows((rows) => rows.filter((_, at) => at !== place))}
          className="-mx-2 mt-0.5 text-muted"
        />
      </div>
    )
  }

  const filled = filledSpecs(specs).map(({ name }) => name)
  return (
    <Fold
      title="Specifications"
      summary={filled.join(", ") || "None yet"}
      needed={errors.some(Boolean)}
    >
      {specs.map(field)}
      <Button
        variant="soft"
        disabled={specs.length >= MAX_SPECS}
        onClick={() => editRows((rows) => [...rows, { name: "", value: "" }])}
      >
        <Plus className="size-4" />
        Add a Row
      </Button>
    </Fold>
  )
}
