import path from "node:path"
import { build } from "@medusajs/admin-bundler"
import { MAX_PRODUCT_PICTURE_BYTES } from "#contract/limits"
import { buildFolder, packageRoot } from "#setup/places"

// `medusa build` would also compile and lint the backend, each time that either changes.
void build({
  path: "/app",
  backendUrl: "/",
  maxUploadFileSize: MAX_PRODUCT_PICTURE_BYTES,
  sources: [path.join(packageRoot, "src", "admin")],
  plugins: ["@medusajs/draft-order/admin"],
  outDir: path.join(buildFolder, "public", "admin"),
})
