import { once } from "node:events"
import { get, type IncomingMessage } from "node:http"
import { pipeline as connect } from "node:stream"
import { pipeline } from "node:stream/promises"
import compression from "compression"
import { Router, type RequestHandler } from "express"
import split from "split2"
import type { Product } from "#contract/product"
import { readShop, type RootData } from "../../app/entities/shop/shop"
import type { ServerContext } from "../../app/lib/loaders"
import { ICON, isOwnFile, resizedAddress } from "../../app/lib/picture-address"
import { forwardedHeaders } from "../backend-proxy"
import { UnavailableError } from "../errors"
import { googleFeed, metaFeed, robots, sitemap } from "./feeds"

type Writer = (products: AsyncIterable<Product>, root: RootData) => AsyncIterable<string>

/** What crawlers, catalogues and home screens fetch. */
export function found(backendUrl: string, server: ServerContext): Router {
  async function readRoot(): Promise<RootData> {
    const shop = await readShop(server).catch(() => Promise.reject(new UnavailableError()))
    return { shop, site: server.site }
  }

  function streamed(type: string, write: Writer): RequestHandler {
    return async (req, res) => {
      const root = await readRoot()
      const request = get(`${backendUrl}/shop-products`, { headers: forwardedHeaders(req) })
      res.once("close", () => request.destroy())
      const [lines] = (await once(request, "response").catch(() =>
        Promise.reject(new UnavailableError()),
      )) as [IncomingMessage]
      if (lines.statusCode !== 200) {
        return void lines.pipe(res.writeHead(lines.statusCode ?? 503, lines.headers))
      }

      const products = connect(lines, split(JSON.parse), () => undefined)
      res.type(type).set("Cache-Control", "no-cache")
      // A failure cuts the connection, so that no catalogue takes half a feed for the whole.
      await pipeline(write(products, root), res).catch(() => undefined)
    }
  }

  const compress = compression()
  return Router()
    .get("/feeds/meta.csv", compress, streamed("csv", metaFeed))
    .get("/feeds/google.xml", compress, streamed("xml", googleFeed))
    .get("/sitemap.xml", compress, streamed("xml", sitemap))
    .get("/robots.txt", (_, res) => void res.type("text").send(robots(server.site)))
    .get("/manifest.webmanifest", async (_, res) => {
      res.type("webmanifest").json(manifest(await readRoot()))
    })
    .get("/staff/manifest.webmanifest", async (_, res) => {
      res.type("webmanifest").json(staffManifest(await readRoot()))
    })
    .get("/apple-touch-icon.png", async (_, res) => res.redirect(iconAddress(await readRoot())))
}

/** A wide logo would be unreadable on a home screen. */
function iconAddress({ shop: { logo, logo_wide }, site }: RootData): string {
  return logo && !logo_wide && isOwnFile(logo, site.fileUrl)
    ? resizedAddress(logo, ICON)
    : "/icon.png"
}

function manifest(root: RootData): object {
  return {
    name: root.shop.name,
    start_url: "/",
    display: "minimal-ui",
    theme_color: "#ffffff",
    background_color: "#ffffff",
    icons: [{ src: iconAddress(root), type: "image/png", sizes: "512x512" }],
  }
}

/** An iPhone sends pushes only to an app that is `standalone`. */
function staffManifest(root: RootData): object {
  const app = { id: "/staff", start_url: "/staff", scope: "/", display: "standalone" }
  return { ...manifest(root), ...app, name: `${root.shop.name} Staff`, short_name: "Staff" }
}
