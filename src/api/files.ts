import type { ServerResponse } from "node:http"
import type { MiddlewareRoute } from "@medusajs/framework/http"
import express from "express"
import { PUBLIC_FILES_PATH, UPLOAD_SECONDS } from "#contract/pictures"
import { publicFilesFolder } from "../environment"

/** An uploaded page or SVG shares the shop's origin, and must never run in it. */
export function sandbox(res: ServerResponse): void {
  res.setHeader("Content-Security-Policy", "default-src 'none'; sandbox")
}

const options = {
  index: false,
  redirect: false,
  setHeaders: sandbox,
  maxAge: UPLOAD_SECONDS * 1000,
}

/** Medusa serves only a folder inside its build, and a shop's files live in the data folder. */
export const fileMiddlewares: MiddlewareRoute[] = [
  { matcher: PUBLIC_FILES_PATH, middlewares: [express.static(publicFilesFolder, options)] },
]
