import { readFileSync } from "node:fs"
import path from "node:path"
import type { Rolldown } from "vite"

type Graph = Rolldown.ChunkingContext

const SHOPPERS_PAGES = /\/app\/(root|routes\/(?!staff)[\w-]+)\.tsx/
const ROOT = /\/app\/(root|entry\.client)\.tsx/
const HOME = /\/app\/routes\/home\.tsx/
const BROWSING = /\/app\/routes\/(home|brand|brands|product)\.tsx/
const ORDERING = /\/app\/routes\/(cart|checkout|order)\.tsx/
const BRAND = /\/app\/routes\/brand\.tsx/
const PRODUCT = /\/app\/routes\/product\.tsx/
const CART = /\/app\/routes\/cart\.tsx/
const CHECKOUT = /\/app\/routes\/checkout\.tsx/
const ORDER = /\/app\/routes\/order\.tsx/

/** React Query's index makes these look imported by every page, though no first screen uses them. */
const LATER_QUERIES =
  /@tanstack\/.*\/((mutation|queries|infiniteQuery)Observer|use(Mutation\w*|Queries|InfiniteQuery))\.js/

/** Pages and dialogs share these, and each would otherwise bring a file of its own. */
const SMALL_PARTS = /\/(plan-offer\.ts|stepper\.tsx)$/

/**
 * Left alone, the bundler makes some forty tiny files for the first screen, and each costs a phone a
 * request and a few milliseconds of its main thread. A module goes to the first group that takes it.
 */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  {
    // React goes here too, since one file compresses better than two.
    ...group(
      "shell",
      (serves, id) =>
        serves(ROOT) ||
        (isIcon(id) && serves(BROWSING) && serves(ORDERING)) ||
        ((serves(HOME) || id.endsWith("/menu-link.tsx")) && serves(CHECKOUT)),
    ),
    minShareCount: 1,
  },
  {
    // Those that only dialogs and staff pages show.
    name(id, graph) {
      const users = usersOfIcon(id, graph)
      return users?.every((user) => !importedBy(SHOPPERS_PAGES, user, graph)) ? "later-icons" : null
    },
  },
  { name: "later-queries", test: LATER_QUERIES },
  group(
    "goods",
    (serves, id) => SMALL_PARTS.test(id) || (serves(PRODUCT) && (serves(HOME) || serves(CART))),
  ),
  group("listing", (serves, id) => serves(HOME) && (serves(BRAND) || isIcon(id))),
  group("product-icons", (serves, id) => serves(PRODUCT) && isIcon(id)),

  group(
    "copying",
    (serves, id) => (serves(PRODUCT) && serves(CHECKOUT)) || id.endsWith("/ui/share.ts"),
  ),
  group("ordering", (serves) => serves(CART) || (serves(ORDER) && serves(CHECKOUT))),
  { ...group("checkout-parts", (serves) => serves(CHECKOUT)), minShareCount: 1 },
  group("receipt-parts", (serves) => serves(ORDER)),
]

/** Chrome compiles a file so marked as it downloads, and not on the main thread as it hydrates. */
export function compileHint({ name }: { name: string }): string {
  return ["shell", "listing"].includes(name) ? "//# allFunctionsCalledOnLoad" : ""
}

function group(
  name: string,
  takes: (serves: (pages: RegExp) => boolean, id: string) => boolean,
): Rolldown.CodeSplittingGroup {
  return {
    name: (id, graph) => (takes((pages) => importedBy(pages, id, graph), id) ? name : null),
    test: (id) =>
      !id.endsWith(".css") && !ROOT.test(id) && !SHOPPERS_PAGES.test(id) && !LATER_QUERIES.test(id),
    tags: ["$initial"],
    minShareCount: 2,
  }
}

/** Whether one of the pages imports the module, directly or not, other than lazily. */
function importedBy(pages: RegExp, id: string, graph: Graph): boolean {
  const reached = new Set(usersOfIcon(id, graph) ?? [id])
  for (const module of reached) {
    if (pages.test(module)) return true
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) reached.add(importer)
  }
  return false
}

function isIcon(id: string): boolean {
  return id.includes("/lucide-react/dist/esm/icons/")
}

/** Every icon comes through its library's index, so the graph alone says that all pages use it. */
function usersOfIcon(id: string, graph: Graph): string[] | undefined {
  if (!isIcon(id)) return undefined
  return graph.getModuleInfo(id)?.importers.flatMap((index) => {
    const lines = readFileSync(index, "utf8").split("\n")
    const exported = lines.find((line) => line.includes(`/${path.basename(id)}'`))
    const names = new RegExp(`\\b(${exported?.match(/(?<=default as )\w+/g)?.join("|")})\\b`)
    const users = graph.getModuleInfo(index)?.importers ?? []
    return users.filter(
      (user) => !user.includes("/lucide-react/") && names.test(readFileSync(user, "utf8")),
    )
  })
}
