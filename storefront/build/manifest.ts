import { readdir, readFile, writeFile } from "node:fs/promises"
import path from "node:path"

interface Route {
  parentId?: string
  imports: string[]
}

const ASSIGNMENT = "window.__reactRouterManifest="

/**
 * Every page loads the list of all routes, in which each names every file that it needs. This leaves
 * out those that the route's parents have loaded, and sorts the others so that they compress well.
 */
export async function shortenManifest(folder: string): Promise<void> {
  const name = (await readdir(folder)).find((each) => /^manifest-\w+\.js$/.test(each))
  if (!name) throw new Error("React Router wrote no manifest.")
  const file = path.join(folder, name)
  const text = (await readFile(file, "utf8")).slice(ASSIGNMENT.length, -";".length)
  const manifest = JSON.parse(text) as { routes: Record<string, Route> }

  function loadedBefore({ parentId }: Route): string[] {
    const parent = parentId && manifest.routes[parentId]
    return parent ? [...parent.imports, ...loadedBefore(parent)] : []
  }

  for (const route of Object.values(manifest.routes)) {
    const loaded = loadedBefore(route)
    route.imports = route.imports.filter((address) => !loaded.includes(address)).sort()
  }
  await writeFile(file, `${ASSIGNMENT}${JSON.stringify(manifest)};`)
}
