import type { Request, Response as ExpressResponse } from "express"
import { hash } from "node:crypto"
import { promisify } from "node:util"
import { brotliCompress, brotliDecompressSync, constants, gzip } from "node:zlib"

/** Browsers take Brotli only over https. */
const ENCODINGS = ["br", "gzip"] as const

type Encoding = (typeof ENCODINGS)[number]

/** The first visitor waits for the compression, and many addresses never have a second. */
const QUALITY = { first: 2, later: 6 }

export interface StoredPage {
  status: number
  headers: Record<string, string>
  /** Hastily compressed, for the first visitor. */
  first: Buffer
  visits: number
  later: Partial<Record<Encoding, Promise<Buffer>>>
}

export async function storePage(response: Response): Promise<StoredPage> {
  const body = Buffer.from(await response.arrayBuffer())
  const headers = {
    ...Object.fromEntries(response.headers),
    "cache-control": "no-cache",
    etag: `W/"${hash("sha1", body, "base64url")}"`,
    vary: "Accept-Encoding",
  }
  const first = await brotli(body, QUALITY.first)
  return { status: response.status, headers, first, visits: 0, later: {} }
}

/** What the page takes once it has been asked for in every encoding. */
export function bytesOf({ first }: StoredPage): number {
  return first.length * (1 + ENCODINGS.length)
}

export async function sendPage(
  req: Request,
  res: ExpressResponse,
  page: StoredPage,
): Promise<void> {
  if (page.status === 200 && req.headers["if-none-match"] === page.headers.etag) {
    res.writeHead(304, page.headers).end()
    return
  }
  const encoding = ENCODINGS.find((name) => req.acceptsEncodings(name))
  const body = encoding ? await compressed(page, encoding) : brotliDecompressSync(page.first)
  if (encoding) res.setHeader("content-encoding", encoding)
  res.writeHead(page.status, { ...page.headers, "content-length": body.length }).end(body)
}

function compressed(page: StoredPage, encoding: Encoding): Buffer | Promise<Buffer> {
  if (page.visits++ === 0 && encoding === "br") return page.first
  return (page.later[encoding] ??=
    encoding === "br"
      ? brotli(brotliDecompressSync(page.first), QUALITY.later)
      : promisify(gzip)(brotliDecompressSync(page.first)))
}

function brotli(body: Buffer, quality: number): Promise<Buffer> {
  return promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } })
}
