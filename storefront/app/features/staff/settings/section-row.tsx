import type { ReactNode } from "react"
import { useSearchParams } from "react-router"
import { SectionSheet } from "./form/section-sheet"
import { useSettingsDraft } from "./form/use-settings-draft"
import type { Values } from "./form/values"
import { SECTIONS, type Section } from "./sections"
import { SettingRow } from "./setting-row"

/** `?open=ID` arrives with its form open. */
export function SectionRow({ id, saved }: { id: keyof typeof SECTIONS; saved: Values }): ReactNode {
  const { title, icon, Fields, summary }: Section = SECTIONS[id]
  const [search] = useSearchParams()
  const draft = useSettingsDraft(id, saved)
  return (
    <SettingRow
      icon={icon}
      title={title}
      facts={summary(saved).flatMap((fact) => fact || [])}
      unsaved={draft.changed}
      startsOpen={search.get("open") === id}
    >
      {(close) => (
        <SectionSheet title={title} draft={draft} onClose={close}>
          <Fields />
        </SectionSheet>
      )}
    </SettingRow>
  )
}
