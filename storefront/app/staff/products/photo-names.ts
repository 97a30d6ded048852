import type { StaffProduct } from "#contract/product-form"
import { plainDigits } from "#contract/text"

type Named = Pick<StaffProduct, "title" | "handle" | "brand">

/** What a photo's name may have after the product's. "Pro" or "5G" would make it another product. */
const AFTER_NAME =
  /^(\d|0\d|copy|front|back|side|left|right|top|box|main|photo|pic|picture|image|img|black|white|blue|green|red|gold|silver|gr[ae]y|pink|purple|violet|yellow|orange|titanium)$/

/** Letters and digits are apart, so `iphone15` is "iPhone 15". */
function wordsOf(name: string): string[] {
  return (
    plainDigits(name)
      .toLowerCase()
      .replace(/\+/g, " plus ")
      .match(/[\p{L}\p{M}]+|\d+/gu) ?? []
  )
}

/** Gives a function that finds the products that a file's name could mean. Only one is a match. */
export function photoMatcher<Product extends Named>(
  products: Product[],
): (fileName: string) => Product[] {
  const byName = new Map<string, Set<Product>>()
  for (const product of products) {
    const [title, brand] = [product.title, product.brand?.name ?? ""].map((each) =>
      wordsOf(each).join(" "),
    ) as [string, string]
    const bare = title.startsWith(`${brand} `) ? title.slice(brand.length + 1) : title
    // A handle may end in a number that only sets it apart, as a second photo's name does.
    const handle = wordsOf(product.handle.replace(/-\d$/, "")).join(" ")
    // "Google Pixel 8a" is also "Pixel 8a".
    const short = title.replace(/^\S+ (?=\p{L}{3,} )/u, "")
    for (const name of [title, bare, short, `${brand} ${bare}`.trim(), handle]) {
      if (/\p{L}/u.test(name))
        byName.set(name, (byName.get(name) ?? new Set<Product>()).add(product))
    }
  }

  return (fileName) => {
    const words = wordsOf(fileName.replace(/(\s*\(\d+\))?\.\w+$/, ""))
    for (;;) {
      const found = [...(byName.get(words.join(" ")) ?? [])]
      const exact = found.filter(({ title }) => wordsOf(title).join(" ") === words.join(" "))
      if (found.length > 0) return exact.length > 0 ? exact : found
      if (!AFTER_NAME.test(words.pop() ?? "")) return []
    }
  }
}
