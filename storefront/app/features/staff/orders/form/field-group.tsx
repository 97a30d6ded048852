import type { ReactNode } from "react"

export function FieldGroup({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="min-w-0 pb-2">
      <legend className="mb-2 font-semibold">{title}</legend>
      <div className="space-y-3">{children}</div>
    </fieldset>
  )
}
