import express from "express"
import serveCompressed from "express-static-gzip"
import { createServer } from "node:http"
import path from "node:path"
import * as build from "virtual:react-router/server-build"
import { serve } from "./serve"

const client = path.join(import.meta.dirname, "../client")

/** An asset's name holds its hash, so a browser never has to ask whether it has changed. */
const FOR_GOOD = { immutable: true, maxAge: "1y", etag: false, lastModified: false }

const assets = express
  .Router()
  // The staff's service worker is an asset, and serves pages outside that folder.
  .use("/assets", (req, res, next) => {
    if (req.path.startsWith("/service-worker")) res.set("Service-Worker-Allowed", "/staff")
    next()
  })
  .use(
    "/assets",
    serveCompressed(path.join(client, "assets"), {
      enableBrotli: true,
      orderPreference: ["br"],
      index: false,
      serveStatic: { ...FOR_GOOD, acceptRanges: false, fallthrough: false },
    }),
  )
  .get(["/favicon.svg", "/icon.png"], express.static(client, { maxAge: "1d" }))

await serve(createServer(), { build, assets })
