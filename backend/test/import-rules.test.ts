import { ESLint } from "eslint"
import typescript from "typescript-eslint"
import { expect, test } from "vitest"
import { packageRoot } from "#setup/places"

const eslint = new ESLint({
  cwd: packageRoot,
  overrideConfig: typescript.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => ruleId.includes("no-restricted"),
})

test.each([
  ["contract/money.ts", "../src/environment"],
  ["src/modules/catalog/row.ts", "../carousel"],
  ["src/modules/catalog/row.ts", "../../queries/graph"],
  ["src/workflows/lock.ts", "../api/validation"],
  ["src/queries/shop.ts", "../workflows/lock"],
  ["backend/cli/main.ts", "../../src/environment"],
  ["backend/setup/run.mjs", "execa"],
  ["storefront/app/ui/button.tsx", "~/features/cart/cart-link"],
  ["storefront/app/features/cart/cart-link.tsx", "~/routes/cart"],
  ["storefront/server/app.ts", "../../src/environment"],
])("%s may not import %s", async (filePath, source) => {
  const [{ messages }] = await eslint.lintText(`import "${source}"\n`, { filePath })

  expect(messages).toMatchObject([{ ruleId: expect.stringContaining("no-restricted") }])
})
