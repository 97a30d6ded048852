import copy from "copy-to-clipboard"

/**
 * Answers whether the text was copied, which it tries where `navigator.clipboard` is missing or
 * refused, too. A text that is still on its way may be given; if that rejects, so does this.
 */
export async function copyText(text: string | Promise<string>): Promise<boolean> {
  if (typeof text === "string") return copy(text)
  const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }))
  const [claim] = await Promise.allSettled([claimClipboard(blob), blob])
  const ready = await text
  return claim.status === "fulfilled" || copy(ready)
}

/** Browsers allow copying only during a gesture, but wait for an item that holds a promise. */
async function claimClipboard(blob: Promise<Blob>): Promise<void> {
  await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })])
}
