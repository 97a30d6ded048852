import copy from "copy-to-clipboard"

/** A text that may still be on its way, and turns out `null` if it never comes. */
export type AwaitedText = string | Promise<string | null>

/** Answers whether it worked. It tries where `navigator.clipboard` is missing or refused, too. */
export async function copyText(text: AwaitedText): Promise<boolean> {
  if (typeof text === "string") return copy(text)
  const blob = text.then(toBlob)
  const [claim] = await Promise.allSettled([claimClipboard(blob), blob])
  const ready = await text
  return ready !== null && (claim.status === "fulfilled" || copy(ready))
}

/** Browsers allow copying only during a gesture, but wait for an item that holds a promise. */
async function claimClipboard(blob: Promise<Blob>): Promise<void> {
  await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })])
}

function toBlob(text: string | null): Blob {
  if (text === null) throw new Error("There is nothing to copy.")
  return new Blob([text], { type: "text/plain" })
}

/** Empty where the browser can't, or may not, read it. */
export async function readClipboard(): Promise<string> {
  try {
    return await navigator.clipboard.readText()
  } catch {
    return ""
  }
}
