import type { ServerResponse } from "node:http"
import type { MiddlewareRoute } from "@medusajs/framework/http"
import express from "express"
import { PUBLIC_FILES_PATH, UPLOAD_SECONDS } from "#contract/pictures"
import { privateFilesFolder, publicFilesFolder } from "../environment"
import { PRIVATE_FILES_PATH } from "../modules/local-files/service"

// An uploaded page or SVG shares the shop's origin, and must never run in it.
function sandbox(res: ServerResponse): void {
  res.setHeader("Content-Security-Policy", "default-src 'none'; sandbox")
}

const options = { index: false, redirect: false, setHeaders: sandbox }

/** Medusa serves only a folder inside its build, and a shop's files live in the data folder. */
export const fileMiddlewares: MiddlewareRoute[] = [
  {
    matcher: PUBLIC_FILES_PATH,
    middlewares: [express.static(publicFilesFolder, { ...options, maxAge: UPLOAD_SECONDS * 1000 })],
  },
  {
    matcher: PRIVATE_FILES_PATH,
    middlewares: [express.static(privateFilesFolder, { ...options, cacheControl: false })],
  },
]
