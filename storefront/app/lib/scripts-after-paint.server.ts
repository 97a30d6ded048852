const PRELOAD = '<link rel="modulepreload"'
const PREFETCH = '<link data-script rel="prefetch"'
const MODULE = 'type="module"'
const HELD = 'type="text/plain" data-script'

/** For a tab that is not on show, and so is never painted. */
const LONGEST_WAIT_MS = 500

/** The page's policy allows the copy too, since it has the same hash. */
const STARTER = `{
  const start = () => {
    paints.disconnect()
    clearTimeout(timer)
    for (const { href, text } of document.querySelectorAll("[data-script]")) {
      const [tag, props] = href ? ["link", { rel: "modulepreload", href }] : ["script", { type: "module", text }]
      document.head.append(Object.assign(document.createElement(tag), props))
    }
  }
  const timer = setTimeout(start, ${LONGEST_WAIT_MS})
  const paints = new PerformanceObserver((list) => list.getEntriesByName("first-contentful-paint")[0] && start())
  paints.observe({ type: "paint", buffered: true })
}`

/**
 * Has React Router's scripts fetched behind all else, and compiled and run once the page is painted.
 * On a phone with few cores, compiling them beside the first layout makes both take twice as long.
 */
export function withScriptsAfterPaint(page: Buffer, nonce: string): Buffer {
  const from = page.indexOf(PRELOAD)
  // The development server preloads nothing.
  if (from < 0) return page
  const head = page.indexOf("</head>", from)
  const module = page.lastIndexOf(MODULE)
  const end = page.lastIndexOf("</body>")
  return Buffer.concat([
    page.subarray(0, from),
    Buffer.from(page.toString("utf8", from, head).replaceAll(PRELOAD, PREFETCH)),
    page.subarray(head, module),
    Buffer.from(HELD),
    page.subarray(module + MODULE.length, end),
    Buffer.from(`<script nonce="${nonce}">${STARTER}</script>`),
    page.subarray(end),
  ])
}
