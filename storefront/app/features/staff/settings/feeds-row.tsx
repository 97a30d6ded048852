import { Rss } from "lucide-react"
import type { ReactNode } from "react"
import { useSite } from "~/lib/site"
import { Sheet } from "~/ui/sheet"
import { TextToCopy } from "../text-to-copy"
import { SettingRow } from "./setting-row"

const TITLE = "Catalogue feeds"

const FEEDS = [
  ["Instagram, Facebook and WhatsApp", "Meta’s Commerce Manager", "/feeds/meta.csv"],
  ["Google", "Merchant Center", "/feeds/google.xml"],
]

export function FeedsRow(): ReactNode {
  const { publicUrl } = useSite()
  return (
    <SettingRow icon={Rss} title={TITLE} facts={["Instagram, WhatsApp, Google"]}>
      {(close) => (
        <Sheet title={TITLE} onClose={close}>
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
