import { hash } from "node:crypto"

const BASE = {
  "default-src": ["'self'"],
  "script-src": ["'self'"],
  // Dialogs and toasts position themselves with styles that they write at run time.
  "style-src": ["'self'", "'unsafe-inline'"],
  // A picture may be hosted anywhere.
  "img-src": ["*", "data:", "blob:"],
  "font-src": ["'self'"],
  "media-src": ["'self'"],
  "connect-src": ["'self'"],
  "frame-src": ["'self'"],
  "worker-src": ["'self'"],
  "form-action": ["'self'"],
  "frame-ancestors": ["'self'"],
  "base-uri": ["'none'"],
  "object-src": ["'none'"],
}

export type Sources = Partial<Record<keyof typeof BASE, string[]>>

export function contentSecurityPolicy(additions: Sources[]): string {
  return (Object.keys(BASE) as (keyof Sources)[])
    .map((name) => [name, ...[BASE, ...additions].flatMap((sources) => sources[name] ?? [])])
    .map((words) => words.join(" "))
    .join("; ")
}

/**
 * Trades a nonce, which a cached page would repeat, for hashes. Only scripts that carry the nonce
 * are hashed, so one that was smuggled into the page stays forbidden.
 */
export function hashScripts(page: Buffer, nonce: string): { html: Buffer; hashes: string[] } {
  // It stays in bytes: strings as long as a page would each soon cost a collection of the whole heap.
  const attribute = ` nonce="${nonce}"`
  const parts: Buffer[] = []
  const hashes: string[] = []
  let from = 0
  for (let at = page.indexOf(attribute); at >= 0; at = page.indexOf(attribute, from)) {
    parts.push(page.subarray(from, at))
    from = at + attribute.length
    if (!page.toString("latin1", page.lastIndexOf("<", at), at).startsWith("<script")) continue
    const start = page.indexOf(">", from) + 1
    const code = page.subarray(start, page.indexOf("</script>", start))
    hashes.push(`'sha256-${hash("sha256", code, "base64")}'`)
  }
  return { html: Buffer.concat([...parts, page.subarray(from)]), hashes }
}
