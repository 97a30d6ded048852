import { Rss } from "lucide-react"
import type { ReactNode } from "react"
import { useSearchParams } from "react-router"
import { useSite } from "~/lib/site"
import { RowGroup } from "~/staff/link-row"
import { LoadStatus, useSettings } from "~/staff/queries"
import { TextToCopy } from "~/staff/text"
import { Dialog } from "~/ui/dialog"
import { BackupsRow } from "./backups"
import { DemoRow } from "./first-run"
import { SECTIONS, type Section } from "./sections"
import { SettingRow } from "./setting-row"
import { SectionDialog, useSettingsDraft } from "./settings-form"
import { valuesOf, type Values } from "./settings-values"
import { TaxonomyRow } from "./taxonomy"
import { WebhooksRow } from "./webhooks"

export function SettingRows(): ReactNode {
  const query = useSettings()
  if (!query.data) return <LoadStatus of="the settings" query={query} />

  const saved = valuesOf(query.data.shop)
  return (
    <div className="space-y-7">
      <RowGroup title="Your shop">
        <SectionRow id="identity" saved={saved} />
        <SectionRow id="contacts" saved={saved} />
        <SectionRow id="social" saved={saved} />
        <SectionRow id="place" saved={saved} />
        <SectionRow id="promises" saved={saved} />
        <SectionRow id="about" saved={saved} />
        <SectionRow id="pages" saved={saved} />
        <SectionRow id="urdu" saved={saved} />
        <SectionRow id="chat" saved={saved} />
      </RowGroup>
      <RowGroup title="Orders">
        <SectionRow id="delivery" saved={saved} />
        <SectionRow id="payment" saved={saved} />
        <SectionRow id="plans" saved={saved} />
        <SectionRow id="orders" saved={saved} />
        <SectionRow id="replies" saved={saved} />
        <SectionRow id="couriers" saved={saved} />
        <SectionRow id="assistants" saved={saved} />
      </RowGroup>
      <RowGroup title="Catalogue">
        <TaxonomyRow kind="category" />
        <TaxonomyRow kind="brand" />
        <SectionRow id="history" saved={saved} />
        <FeedsRow />
        <DemoRow />
      </RowGroup>
      <RowGroup title="Advanced">
        <BackupsRow />
        <WebhooksRow />
        <SectionRow id="cart" saved={saved} />
      </RowGroup>
    </div>
  )
}

/** `?open=ID` arrives with its form open. */
function SectionRow({ id, saved }: { id: keyof typeof SECTIONS; saved: Values }): ReactNode {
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
        <SectionDialog title={title} draft={draft} onClose={close}>
          <Fields />
        </SectionDialog>
      )}
    </SettingRow>
  )
}

const TITLE = "Catalogue feeds"

const FEEDS = [
  ["Instagram, Facebook and WhatsApp", "Meta’s Commerce Manager", "/feeds/meta.csv"],
  ["Google", "Merchant Center", "/feeds/google.xml"],
]

function FeedsRow(): ReactNode {
  const { publicUrl } = useSite()
  return (
    <SettingRow icon={Rss} title={TITLE} facts={["Instagram, WhatsApp, Google"]}>
      {(close) => (
        <Dialog title={TITLE} onClose={close}>
          <p className="text-sm text-muted">
            Their catalogues can follow your prices and stock by themselves. Products without a
            photo, and the demo’s, are left out.
          </p>
          {FEEDS.map(([apps, tool, path]) => (
            <section key={path} className="mt-5">
              <h3 className="font-semibold">{apps}</h3>
              <p className="mb-2 text-sm text-muted">
                Add this address as a scheduled feed in {tool}.
              </p>
              <TextToCopy text={publicUrl + path} action="Copy Address" />
            </section>
          ))}
        </Dialog>
      )}
    </SettingRow>
  )
}
