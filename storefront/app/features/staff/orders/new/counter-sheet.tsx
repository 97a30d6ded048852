import type { NewOrder } from "#contract/desk"
import { formatRupees } from "#contract/money"
import type { ReactNode } from "react"
import type { TabDraft } from "../../use-tab-draft"
import { ImeiFields } from "../form/imei-fields"
import { readImeis, type Phones, type TypedImeis } from "../form/imeis"
import { MethodFields, type TypedMethod } from "../form/method-fields"
import { totalOf, type TypedTerms } from "../form/terms"
import { TaskSheet } from "../tasks/task-sheet"
import type { OrderWrite } from "../use-order-write"

export type TypedSale = TypedTerms & Required<TypedMethod> & { imeis: TypedImeis }

interface CounterSheetProps {
  draft: TabDraft<TypedSale>
  write: OrderWrite
  onClose: () => void
}

export function CounterSheet({ draft: { values, change }, ...task }: CounterSheetProps): ReactNode {
  return (
    <TaskSheet
      title={`Take ${formatRupees(totalOf(values))}`}
      action="Sold at the Counter"
      {...task}
    >
      <MethodFields method={values.method} reference={values.reference} onChange={change} />
      <ImeiFields
        lines={phonesOf(values)}
        typed={values.imeis}
        onChange={(imeis) => change({ imeis })}
      />
      <p className="text-sm text-muted">
        This records it as delivered and paid. After it, items can only be returned.
      </p>
    </TaskSheet>
  )
}

export function readSale(sale: TypedSale): Pick<NewOrder, "counter"> {
  const reference = sale.reference.trim() || undefined
  return {
    counter: { method: sale.method, reference, imeis: readImeis(phonesOf(sale), sale.imeis) },
  }
}

function phonesOf({ lines }: TypedSale): Phones[] {
  return lines.flatMap(({ is_phone, variant_id: id, title, choice, quantity }) =>
    is_phone && id ? { id, name: `${title} ${choice}`, quantity } : [],
  )
}
