import path from "node:path"
import { build } from "@medusajs/admin-bundler"
import type { ConfigModule } from "@medusajs/framework/types"
import { getConfigFile, getResolvedPlugins } from "@medusajs/framework/utils"
import { MAX_PRODUCT_PICTURE_BYTES } from "#contract/limits"
import { buildFolder, packageRoot } from "#setup/places"

// `medusa build` would also compile and lint the backend, each time that either changes.
async function main(): Promise<void> {
  // Only the list of plugins is wanted of the settings, which can't be read without these two.
  Object.assign(process.env, {
    DATABASE_URL: "postgres://unused",
    GADGETHUB_SECRET: "a secret that is not used",
  })
  // Medusa finds the modules that they name from the working folder.
  process.chdir(buildFolder)
  const { configModule, error } = await getConfigFile<ConfigModule>(buildFolder, "medusa-config")
  process.chdir(packageRoot)
  if (error) throw error
  const plugins = await getResolvedPlugins(packageRoot, configModule)
  const halves = plugins.flatMap(({ admin, options }) => (admin && !options.disabled ? admin : []))
  const ofType = (type: string): string[] =>
    halves.flatMap((half) => (half.type === type ? half.resolve : []))
  await build({
    path: "/app",
    backendUrl: "/",
    maxUploadFileSize: MAX_PRODUCT_PICTURE_BYTES,
    sources: [path.join(packageRoot, "src", "admin"), ...ofType("local")],
    plugins: ofType("package"),
    outDir: path.join(buildFolder, "public", "admin"),
  })
}

void main()
