import type { Rolldown } from "vite"

type Graph = Rolldown.ChunkingContext

const FIRST_SCREEN = /\/app\/(root|routes\/home)\.tsx/
const BROWSING = /\/app\/routes\/(brand|product)\.tsx/
const CART = /\/app\/routes\/cart\.tsx/
const CHECKOUT = /\/app\/routes\/checkout\.tsx/

/**
 * Left alone, the bundler makes some forty tiny files for the first screen, and each costs a phone a
 * request and a few milliseconds of its main thread. A module goes to the first group that takes it.
 */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  {
    name: "framework",
    test: /node_modules\/(react|react-dom|react-router|scheduler)\//,
    tags: ["$initial"],
  },
  group(
    "shared",
    (serves) => serves(FIRST_SCREEN) || (serves(BROWSING) && (serves(CART) || serves(CHECKOUT))),
  ),
  group("cart-parts", (serves) => serves(CART)),
  group("checkout-parts", (serves) => serves(CHECKOUT)),
]

/** Chrome compiles a file so marked as it downloads, and not on the main thread as it hydrates. */
export function compileHint({ name }: { name: string }): string {
  return ["framework", "shared"].includes(name) ? "//# allFunctionsCalledOnLoad" : ""
}

function group(
  name: string,
  takes: (serves: (pages: RegExp) => boolean) => boolean,
): Rolldown.CodeSplittingGroup {
  return {
    name: (id, graph) => (takes((pages) => importedBy(pages, id, graph)) ? name : null),
    tags: ["$initial"],
    minShareCount: 2,
  }
}

/** Whether one of the pages imports the module, directly or not, other than lazily. */
function importedBy(pages: RegExp, id: string, graph: Graph): boolean {
  const reached = new Set([id])
  for (const module of reached) {
    if (pages.test(module)) return true
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) reached.add(importer)
  }
  return false
}
