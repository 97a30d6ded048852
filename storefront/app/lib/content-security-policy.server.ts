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
  // As Latin-1 each byte is one character, which spares decoding the page and encoding it again.
  const text = page.toString("latin1")
  const bytes = (part: string): Buffer => Buffer.from(part, "latin1")
  const attribute = ` nonce="${nonce}"`
  const scripts = text.matchAll(new RegExp(`<script[^>]*${attribute}[^>]*>(.*?)</script>`, "gs"))
  return {
    html: bytes(text.replaceAll(attribute, "")),
    hashes: Array.from(
      scripts,
      ([, code = ""]) => `'sha256-${hash("sha256", bytes(code), "base64")}'`,
    ),
  }
}
