import { Rss } from "lucide-react"
import { useState, type ReactNode } from "react"
import { useSite } from "~/lib/site"
import { Sheet } from "~/ui/sheet"
import { SettingRow } from "../setting-row"
import { TextToCopy } from "../text-to-copy"

const TITLE = "Catalogue feeds"

const FEEDS = [
  ["Instagram, Facebook and WhatsApp", "Meta’s Commerce Manager", "/feeds/meta.csv"],
  ["Google", "Merchant Center", "/feeds/google.xml"],
]

export function FeedsRow(): ReactNode {
  const [open, setOpen] = useState(false)
  const { publicUrl } = useSite()
  return (
    <SettingRow
      icon={Rss}
      title={TITLE}
      facts={["Instagram, WhatsApp, Google"]}
      onOpen={() => setOpen(true)}
    >
      {open && (
        <Sheet title={TITLE} onClose={() => setOpen(false)}>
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
        </Sheet>
      )}
    </SettingRow>
  )
}
