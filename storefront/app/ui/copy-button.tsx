import { Copy } from "lucide-react"
import type { ReactNode } from "react"
import { t } from "#contract/language"
import { copyText } from "~/lib/clipboard"
import { Button, type ButtonProps } from "./button"
import { showToast } from "./toast"

/** The text must also be on the page, for a browser that refuses the clipboard. */
export function CopyButton({ text, children, ...look }: ButtonProps & { text: string }): ReactNode {
  async function copy(): Promise<void> {
    showToast(
      (await copyText(text))
        ? { title: t("Copied") }
        : {
            tone: "error",
            title: t("Could not copy"),
            description: t("Press and hold the text instead."),
          },
    )
  }
  return (
    <Button variant="outline" {...look} onClick={() => void copy()}>
      <Copy className="size-4 shrink-0" />
      {children}
    </Button>
  )
}
