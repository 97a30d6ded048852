import path from "node:path"
import { build } from "@medusajs/admin-bundler"
import { MAX_PRODUCT_PICTURE_BYTES } from "#contract/limits"
import { buildFolder } from "#setup/places"

// `medusa build` would also compile and lint the backend, each time that either changes.
void build({
  path: "/app",
  backendUrl: "/",
  maxUploadFileSize: MAX_PRODUCT_PICTURE_BYTES,
  plugins: ["@medusajs/draft-order/admin"],
  outDir: path.join(buildFolder, "public", "admin"),
})
