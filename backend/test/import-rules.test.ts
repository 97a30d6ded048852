import { ESLint } from "eslint"
import typescript from "typescript-eslint"
import { expect, test } from "vitest"
import { packageRoot } from "#setup/places"

const eslint = new ESLint({
  cwd: packageRoot,
  overrideConfig: typescript.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => ruleId.includes("no-restricted"),
})

const APP = "storefront/app"

async function rulesBrokenBy(code: string, filePath: string) {
  const [{ messages }] = await eslint.lintText(`${code}\n`, { filePath })
  return messages.map(({ ruleId }) => ruleId)
}

test.each([
  ["contract/money.ts", "../src/environment"],
  ["src/modules/catalog/index.ts", "../carousel"],
  ["src/modules/catalog/index.ts", "../../queries/graph"],
  ["src/domain/products/form.ts", "../../modules/catalog"],
  ["src/queries/graph.ts", "../modules/carousel/service"],
  ["src/workflows/lock.ts", "../api/validation"],
  ["src/queries/graph.ts", "../workflows/lock"],
  ["backend/cli/main.ts", "../../src/environment"],
  ["backend/setup/run.mjs", "execa"],
  [`${APP}/ui/button.tsx`, "~/entities/cart/cart"],
  [`${APP}/entities/cart/cart.ts`, "~/features/catalog/filters"],
  [`${APP}/features/catalog/filters.ts`, "~/features/accounts/fields"],
  [`${APP}/features/catalog/filters.ts`, "~/staff/drafts"],
  [`${APP}/staff/orders/pricing.ts`, "../prices/queries"],
  [`${APP}/staff/drafts.ts`, "~/routes/cart"],
  ["storefront/server/app.ts", "../../src/environment"],
])("%s may not import %s", async (filePath, source) => {
  expect(await rulesBrokenBy(`import "${source}"`, filePath)).toEqual([
    expect.stringContaining("no-restricted"),
  ])
})

test("a lazy import is held to the same rules", async () => {
  const code = `void import("~/features/accounts/fields")`
  expect(await rulesBrokenBy(code, `${APP}/features/catalog/filters.ts`)).toEqual([
    "import-x/no-restricted-paths",
  ])
})
