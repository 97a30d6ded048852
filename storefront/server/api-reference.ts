import { createRequire } from "node:module"
import path from "node:path"
import compression from "compression"
import { Router } from "express"

const VIEWER = path.dirname(createRequire(import.meta.url).resolve("swagger-ui-dist/package.json"))

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>API reference</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/api-docs/swagger-ui.css">
<main id="reference"></main>
<script src="/api-docs/swagger-ui-bundle.js"></script>
<script src="/api-docs/start.js"></script>
</html>`

// Trying a request is off, since a signed-in owner's would be carried out.
const START = `SwaggerUIBundle({
  url: "/openapi.json", dom_id: "#reference", deepLinking: true, filter: true,
  validatorUrl: null, supportedSubmitMethods: [], defaultModelRendering: "model",
})`

const POLICY =
  "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"

/** The OpenAPI document, and a page that shows it without any other host. */
export function apiReference(publicUrl: string): Router {
  return Router()
    .use(["/openapi.json", "/api-docs"], compression())
    .get("/openapi.json", async (_, res) => {
      const { default: document } = await import("../../docs/openapi.json?raw")
      res.set("Access-Control-Allow-Origin", "*")
      res.json({ ...(JSON.parse(document) as object), servers: [{ url: publicUrl }] })
    })
    .get("/api-docs", (_, res) => void res.set("Content-Security-Policy", POLICY).send(PAGE))
    .get("/api-docs/start.js", (_, res) => void res.type("js").send(START))
    .get(/^\/api-docs\/(swagger-ui\.css|swagger-ui-bundle\.js)$/, (req, res) =>
      res.sendFile(path.basename(req.path), { root: VIEWER, maxAge: "1d" }),
    )
}
