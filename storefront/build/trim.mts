// Keeps out of the browser's script what the bundler can't tell is needless.
import { transformWithOxc, type Plugin } from "vite"

type Edit = [found: RegExp, put: string]

const off = (check: RegExp): Edit => [check, "false"]

/**
 * By file, what keeps unused parts of React Router in the script. Route discovery, instrumentation
 * and view transitions are off, and `Form` is left in only if something imports it.
 */
const ROUTER_EDITS: Record<string, Edit[]> = {
  "dom-export/hydrated-router.js": [
    off(/\bdiscoveryRuntime(?= \? |\) discoveryState)/g),
    off(/ssrInfo\.context\.future\.unstable_customRouteDiscovery/g),
  ],
  "dom/ssr/fog-of-war.js": [off(/(?<=!)isFogOfWarEnabled\(routeDiscovery, ssr\)/g)],
  "router/router.js": [
    off(/(?<=if \()(init\.instrumentations|isFogOfWar|loadMatch\.isDiscovering|fogOfWar\.active)/g),
    off(/init\.patchRoutesOnNavigation(?=\))/g),
    off(/(?<![.\w])future\.unstable_customRouteDiscovery/g),
  ],
  "components.js": [
    off(/(?<=if \(!)viewTransitionOpts/g),
    off(/(?<=if \()(renderDfd|vtContext\.isTransitioning|interruption)(?= &&)/g),
    [/^\t\twarnOnce\(.*$/gm, ""],
  ],
  "dom/lib.js": [
    [/(?<=^const Form = )/gm, "/* @__PURE__ */ "],
    [/^Form\.displayName = .*$/gm, ""],
  ],
}

export const trimRouter: Plugin = {
  name: "trim-router",
  apply: "build",
  applyToEnvironment: ({ name }) => name === "client",
  transform: {
    filter: { id: Object.keys(ROUTER_EDITS).map((file) => `**/react-router/dist/*/lib/${file}`) },
    handler(code, id) {
      for (const [found, put] of ROUTER_EDITS[id.replace(/.*\/dist\/\w+\/lib\//, "")] ?? []) {
        if (code.search(found) < 0) this.error(`React Router no longer has ${found.source}.`)
        code = code.replace(found, put)
      }
      return { code, map: null }
    },
  },
}

/** Leaves of each of Lucide's icons only its shapes, which `ui/icon.tsx` draws. */
export const trimIcons: Plugin = {
  name: "trim-icons",
  apply: "build",
  transform: {
    filter: { id: /\/lucide-react\/dist\/esm\/icons\//, code: "size: 24," },
    handler(code, id) {
      const shapes = /^ {2}node: (\[.*?\]),?\n( {2}aliases|\};)/ms.exec(code)?.[1]
      if (!shapes) this.error(`${id} has no shapes.`)
      const icon = `createIcon(${shapes.replace(/,\s+key: "\w+"/g, "")})`
      return {
        code: `import createIcon from "~/ui/icon"; export default ${icon}`,
        map: null,
        moduleSideEffects: false,
      }
    },
  },
}

/**
 * For browsers without static blocks, the bundler also turns every private field into a `WeakMap`,
 * and React Query is full of those. So the build is for ES2022, and only the modules that use its
 * newest syntax are lowered. `delivery.spec.ts` checks that none is missed.
 */
export function lowerNewSyntax(target: string[]): Plugin {
  return {
    name: "lower-new-syntax",
    apply: "build",
    enforce: "post",
    applyToEnvironment: ({ name }) => name === "client",
    transform: {
      filter: { id: /\.m?[jt]sx?$/, code: /\bstatic\s*\{|#\w+ in / },
      handler: (code, id) => transformWithOxc(code, id, { target, lang: "js" }),
    },
  }
}
