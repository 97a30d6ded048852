import { t } from "#contract/language"
import { copyText } from "~/lib/clipboard"
import { showToast } from "./toast"

export async function share(title: string, url: string): Promise<void> {
  try {
    await navigator.share({ title, url })
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return
    // There is no share sheet on plain http, or in most apps' own browsers.
    if (await copyText(url)) showToast({ title: t("Link copied") })
    else showToast({ tone: "error", title: t("Couldn't copy the link"), description: url })
  }
}
