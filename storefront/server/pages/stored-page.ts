import type { Request, Response as ExpressResponse } from "express"
import { hash } from "node:crypto"
import { promisify } from "node:util"
import { brotliCompress, constants, gunzipSync, gzip } from "node:zlib"

/** An answer that is ready to send. Browsers take Brotli only over https, so gzip is kept too. */
export interface StoredPage {
  status: number
  headers: Record<string, string>
  br: Buffer
  gzip: Buffer
}

/** Higher levels save little and take many times as long as rendering the page. */
const BROTLI_QUALITY = 5

export async function storePage(response: Response): Promise<StoredPage> {
  const body = Buffer.from(await response.arrayBuffer())
  const [br, gzipped] = await Promise.all([
    promisify(brotliCompress)(body, {
      params: { [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY },
    }),
    promisify(gzip)(body),
  ])
  const headers = {
    ...Object.fromEntries(response.headers),
    "cache-control": "no-cache",
    etag: `W/"${hash("sha1", body, "base64url")}"`,
    vary: "Accept-Encoding",
  }
  return { status: response.status, headers, br, gzip: gzipped }
}

export function sendPage(req: Request, res: ExpressResponse, page: StoredPage): void {
  if (page.status === 200 && req.headers["if-none-match"] === page.headers.etag) {
    res.writeHead(304, page.headers).end()
    return
  }
  const encoding = (["br", "gzip"] as const).find((name) => req.acceptsEncodings(name))
  const body = encoding ? page[encoding] : gunzipSync(page.gzip)
  if (encoding) res.setHeader("content-encoding", encoding)
  res.writeHead(page.status, { ...page.headers, "content-length": body.length }).end(body)
}
