import type { Result } from "lighthouse"
import { Failure } from "#setup/progress"
import { audit, chromeWithCart, scoreOf } from "../chrome"
import { median } from "../measure"
import type { BenchShops } from "../shops/bench-shops"
import { atLeast, atMost, figure, type Row } from "../table"

const RUNS = 3
const PRODUCT = "/products/phone-0"
const PAGES = { home: "/", brand: "/phones/new/samsung", product: PRODUCT, cart: "/cart" }

interface Measure {
  name: string
  unit?: string
  except?: keyof typeof PAGES
  of(report: Result): number | undefined
  goal: [typeof atMost, number]
}

function score(name: string, category: string, least: number): Measure {
  return { name, of: (report) => scoreOf(report, category), goal: [atLeast, least] }
}

interface Download {
  url: string
  transferSize: number
  priority: string
}

/** `undefined` where nothing counts, which no goal passes. */
function kilobytes(
  { audits }: Result,
  counts: (download: Download) => boolean,
): number | undefined {
  const { items } = audits["network-requests"]?.details as { items: Partial<Download>[] }
  const bytes = (items as Download[])
    .filter(counts)
    .reduce((sum, each) => sum + each.transferSize, 0)
  return bytes / 1000 || undefined
}

/** The HTML has them prefetched, and nothing else has so low a priority. */
const isFirstScript = ({ url, priority }: Download): boolean =>
  url.endsWith(".js") && priority === "VeryLow"

const MEASURES: Measure[] = [
  score("Performance", "performance", 97),
  score("Accessibility", "accessibility", 100),
  score("Best practices", "best-practices", 100),
  // The cart is not indexed.
  { ...score("SEO", "seo", 100), except: "cart" },
  {
    name: "Largest contentful paint",
    unit: "ms",
    of: ({ audits }) => audits["largest-contentful-paint"]?.numericValue,
    goal: [atMost, 1800],
  },
  {
    name: "Layout shift",
    of: ({ audits }) => audits["cumulative-layout-shift"]?.numericValue,
    goal: [atMost, 0.02],
  },
  {
    name: "Script of the first screen",
    unit: "KB",
    of: (report) => kilobytes(report, isFirstScript),
    goal: [atMost, 150],
  },
  {
    name: "All bytes, with what loads once idle",
    unit: "KB",
    of: (report) => kilobytes(report, () => true),
    goal: [atMost, 400],
  },
]

/** Lighthouse on its default mobile profile, with a phone in the cart. */
export async function browser({ shop }: BenchShops): Promise<Row[]> {
  await using chrome = await chromeWithCart(shop.url + PRODUCT)
  const { port } = chrome
  const reports = new Map(Object.keys(PAGES).map((name): [string, Result[]] => [name, []]))
  for (let run = 0; run < RUNS; run++) {
    for (const [name, address] of Object.entries(PAGES)) {
      const report = await audit(name, shop.url + address, { port })
      if (name === "cart" && !kilobytes(report, ({ url }) => url.endsWith("/quote"))) {
        throw new Failure("The cart was measured with nothing in it.")
      }

      reports.get(name)?.push(report)
    }
  }

  const index = median(
    [...reports.values()].flat().map(({ environment }) => environment.benchmarkIndex),
  )
  const rows = MEASURES.map((measure) => {
    const {
      name,
      unit,
      goal: [compare, limit],
    } = measure
    const pages = [...reports].filter(([page]) => page !== measure.except)
    const values = pages.map(([, own]) => median(own.map((report) => measure.of(report) ?? NaN)))
    const worst = (compare === atMost ? Math.max : Math.min)(...values)
    return {
      work: `${name}: ${pages.map(([page]) => page).join(" / ")}`,
      ours: values.map((value) => figure(value)).join(" / "),
      result: `${figure(worst, unit)} at worst`,
      goal: compare(worst, limit, unit),
    }
  })
  return [{ work: "Lighthouse's CPU index, for the next eight rows", ours: figure(index) }, ...rows]
}
