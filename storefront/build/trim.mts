// Keeps out of the browser's script what the bundler can't tell is needless.
import { transformWithOxc, type Plugin } from "vite"

/** By file, React Router's checks for two features that are off: route discovery and instrumentation. */
const ALWAYS_FALSE: Record<string, RegExp[]> = {
  "hydrated-router.js": [
    /\bdiscoveryRuntime(?= \? |\) discoveryState)/g,
    /ssrInfo\.context\.future\.unstable_customRouteDiscovery/g,
  ],
  "fog-of-war.js": [/(?<=!)isFogOfWarEnabled\(routeDiscovery, ssr\)/g],
  "router.js": [/(?<=if \()init\.instrumentations/g],
}

/** It settles those checks, so that the code behind them is dropped. */
export const trimRouter: Plugin = {
  name: "trim-router",
  apply: "build",
  applyToEnvironment: ({ name }) => name === "client",
  transform: {
    filter: { id: /\/react-router\/dist\/.*\/(hydrated-router|fog-of-war|router)\.js$/ },
    handler(code, id) {
      for (const check of ALWAYS_FALSE[id.slice(id.lastIndexOf("/") + 1)] ?? []) {
        if (code.search(check) < 0) this.error(`React Router no longer has ${check.source}.`)
        code = code.replace(check, "false")
      }
      return { code, map: null }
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
