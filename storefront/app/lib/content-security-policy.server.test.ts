import { hash } from "node:crypto"
import { expect, test } from "vitest"
import { contentSecurityPolicy, hashScripts } from "./content-security-policy.server"

test("only the scripts that carry the nonce are allowed, and the nonce is not sent", () => {
  const page = `<script nonce="n1" async="">ours("فون")\n</script><script>theirs()</script>`
  expect(hashScripts(Buffer.from(page), "n1")).toEqual({
    html: Buffer.from(`<script async="">ours("فون")\n</script><script>theirs()</script>`),
    hashes: [`'sha256-${hash("sha256", `ours("فون")\n`, "base64")}'`],
  })
})

test("a link loses its nonce, and lends it to no script that follows", () => {
  const page = `<link nonce="n1" href="/a.js"/><script>theirs()</script>`
  expect(hashScripts(Buffer.from(page), "n1")).toEqual({
    html: Buffer.from(`<link href="/a.js"/><script>theirs()</script>`),
    hashes: [],
  })
})

test("additions join the sources that a directive already has", () => {
  const policy = contentSecurityPolicy([{ "script-src": ["a"] }, { "script-src": ["b"] }])
  expect(policy).toContain("; script-src 'self' a b; ")
})
