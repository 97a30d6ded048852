import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  randomUUID,
  verify,
} from "node:crypto"
import { serve } from "./web-server.ts"

/** Keeps what is posted to each path, and gives it to a GET. `?first=500` answers the first post so. */
export function startPushService() {
  const posts = new Map<string, object[]>()
  return serve(async (req, res) => {
    const own = posts.get(req.url!) ?? []
    if (req.method === "GET") return res.end(JSON.stringify(own))
    const body = Buffer.concat(await req.toArray()).toString("base64")
    const status = Number((own.length === 0 && /first=(\d+)/.exec(req.url!)?.[1]) || 201)
    posts.set(req.url!, [...own, { headers: req.headers, body, status }])
    res.writeHead(status).end()
  })
}

/** A browser's subscription. It reads its pushes by RFC 8291 and 8292, without the shop's library. */
export function newBrowser(query = "") {
  const pair = createECDH("prime256v1")
  const [own, auth] = [pair.generateKeys(), randomBytes(16)]
  const endpoint = `${process.env.TEST_PUSH_ORIGIN}/${randomUUID()}${query}`
  const derive = (secret, salt, info, length) =>
    Buffer.from(hkdfSync("sha256", secret, salt, info, length))

  function decrypt(body: Buffer) {
    const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)]
    const secret = derive(
      pair.computeSecret(sender),
      auth,
      Buffer.concat([Buffer.from("WebPush: info\0"), own, sender]),
      32,
    )
    const cipher = createDecipheriv(
      "aes-128-gcm",
      derive(secret, salt, "Content-Encoding: aes128gcm\0", 16),
      derive(secret, salt, "Content-Encoding: nonce\0", 12),
    )
    cipher.setAuthTag(sealed.subarray(-16))
    const plain = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()])
    return JSON.parse(String(plain.subarray(0, plain.lastIndexOf(2))))
  }

  /** The key that signed the push, if its signature holds. */
  function signerOf(authorization: string) {
    const [, signed, signature, key] = /t=(.+)\.(.+), ?k=(.+)/.exec(authorization)!
    const point = Buffer.from(key, "base64url")
    const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((each) =>
      each.toString("base64url"),
    )
    const signer = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } })
    return (
      verify(
        "sha256",
        Buffer.from(signed),
        { key: signer, dsaEncoding: "ieee-p1363" },
        Buffer.from(signature, "base64url"),
      ) && key
    )
  }

  return {
    subscription: {
      endpoint,
      keys: { p256dh: own.toString("base64url"), auth: auth.toString("base64url") },
    },
    async pushes() {
      const posts = await (await fetch(endpoint)).json()
      return posts.map(({ headers, body, status }) => ({
        status,
        signer: signerOf(headers.authorization),
        message: decrypt(Buffer.from(body, "base64")),
      }))
    },
  }
}
