import { defineWidgetConfig } from "@medusajs/admin-sdk"
import type { ReactNode } from "react"
import { SwitchSection } from "../parts/switch-section"

const KeyAccess = ({ data }: { data: { id: string; type: string } }): ReactNode =>
  data.type === "secret" && (
    <SwitchSection
      title="Access"
      description="A read-only key can read what an assistant can, and change nothing."
      label="Read-only"
      path={`/admin/key-access/${data.id}`}
      field="read_only"
    />
  )

export const config = defineWidgetConfig({ zone: "api_key.details" })

export default KeyAccess
