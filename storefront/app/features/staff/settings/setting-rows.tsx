import type { ReactNode } from "react"
import { LoadStatus } from "../load-status"
import { ROW_LIST_CLASS } from "../row-list"
import { BackupsRow } from "./backups/backups-row"
import { FeedsRow } from "./feeds-row"
import { DemoRow } from "./first-run/demo-row"
import { valuesOf } from "./form/values"
import { SectionRow } from "./section-row"
import { TermsRow } from "./terms/terms-row"
import { useSettings } from "./use-settings"

export function SettingRows(): ReactNode {
  const query = useSettings()
  if (!query.data) return <LoadStatus of="the settings" query={query} />

  const saved = valuesOf(query.data.shop)
  return (
    <div className="space-y-7">
      <Group title="Your shop">
        <SectionRow id="identity" saved={saved} />
        <SectionRow id="contacts" saved={saved} />
        <SectionRow id="social" saved={saved} />
        <SectionRow id="place" saved={saved} />
        <SectionRow id="pages" saved={saved} />
        <SectionRow id="chat" saved={saved} />
      </Group>
      <Group title="Orders">
        <SectionRow id="delivery" saved={saved} />
        <SectionRow id="payment" saved={saved} />
        <SectionRow id="orders" saved={saved} />
        <SectionRow id="replies" saved={saved} />
      </Group>
      <Group title="Catalogue">
        <TermsRow kind="category" />
        <TermsRow kind="brand" />
        <SectionRow id="history" saved={saved} />
        <FeedsRow />
        <DemoRow />
      </Group>
      <Group title="Advanced">
        <BackupsRow />
        <SectionRow id="cart" saved={saved} />
      </Group>
    </div>
  )
}

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section>
      <h2 className="mb-2 text-sm font-semibold text-muted">{title}</h2>
      <ul className={ROW_LIST_CLASS}>{children}</ul>
    </section>
  )
}
