import { MAX_LINE_QUANTITY } from "#contract/limits"
import { Trash2 } from "lucide-react"
import type { ReactNode } from "react"
import { IconButton } from "~/ui/icon-button"
import { Picture } from "~/ui/picture"
import { Stepper } from "~/ui/stepper"
import { AmountField } from "./amount-field"
import type { TypedLine } from "./terms"

interface LineFieldsProps {
  lines: TypedLine[]
  onChange: (lines: TypedLine[]) => void
}

export function LineFields({ lines, onChange }: LineFieldsProps): ReactNode {
  const replace = (line: TypedLine, ...by: TypedLine[]): void =>
    onChange(lines.flatMap((each) => (each === line ? by : each)))

  if (lines.length === 0) return null
  return (
    <ul className="space-y-3">
      {lines.map((line) => (
        <li key={line.id ?? line.variant_id} className="rounded-md border border-line p-3">
          <div className="flex items-center gap-3">
            <Picture
              src={line.image}
              alt=""
              sizes="48px"
              className="size-12 shrink-0 rounded-sm bg-surface"
            />
            <p className="min-w-0 grow text-sm">
              <bdi className="block font-semibold">{line.title}</bdi>
              <bdi className="block text-muted">{line.choice}</bdi>
            </p>
            <IconButton
              icon={Trash2}
              label={`Remove ${line.title}`}
              className="-me-1 text-muted"
              onClick={() => replace(line)}
            />
          </div>
          <div className="mt-2 flex items-start gap-3">
            <AmountField
              label="Price each"
              required
              className="min-w-0 grow"
              value={line.price}
              onText={(price) => replace(line, { ...line, price })}
            />
            <div className="mt-8">
              <Stepper
                title={line.title}
                quantity={line.quantity}
                most={MAX_LINE_QUANTITY}
                onChange={(quantity) => replace(line, { ...line, quantity })}
              />
            </div>
          </div>
        </li>
      ))}
    </ul>
  )
}
