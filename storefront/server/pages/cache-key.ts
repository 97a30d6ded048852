/** The pages that are the same for everyone. */
const SHARED_PAGES = new RegExp(
  "^/(|headphones|covers|chargers|other|search|compare|price-drops|cart|checkout" +
    "|phones/(used|new|new/[^/]+)|(categories|pages|products)/[^/]+)$",
)

/** React Router asks for a page's data at its path and `.data`, or `_.data` after a slash. */
const DATA_SUFFIX = /((?<=\/)_)?\.data$/

/** Apps add these to every link that passes through them, each time with a new value. */
const TRACKING_PARAMETER = /^(utm_\w+|fbclid|gclid|ttclid|igsh|igshid|srsltid|mibextid)(=|$)/

/** The address to render and keep a request's answer under, or `null` if it isn't shared. */
export function cacheKey(address: string): string | null {
  const [path = ""] = address.split("?", 1)
  if (!SHARED_PAGES.test(path.replace(DATA_SUFFIX, ""))) return null
  const query = address
    .slice(path.length + 1)
    .split("&")
    .filter((parameter) => !TRACKING_PARAMETER.test(parameter))
    .join("&")
  return query ? `${path}?${query}` : path
}
