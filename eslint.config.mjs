import { readdirSync } from "node:fs"
import js from "@eslint/js"
import medusa from "@medusajs/eslint-plugin"
import { createTypeScriptImportResolver } from "eslint-import-resolver-typescript"
import importX from "eslint-plugin-import-x"
import reactHooks from "eslint-plugin-react-hooks"
import { defineConfig, includeIgnoreFile } from "eslint/config"
import globals from "globals"
import typescript from "typescript-eslint"

const root = import.meta.dirname

const TESTS = ["**/*.test.{ts,tsx}", "backend/test/**", "storefront/e2e/**"]
const UNTYPED = [...TESTS, "*.config.{mjs,mts}", "storefront/playwright.config.ts"]

/** Each layer may import those after it, and none before it. */
function oneWay(...layers) {
  return layers.slice(1).map((target, index) => ({
    target,
    from: layers.slice(0, index + 1).flat(),
  }))
}

function foldersIn(parent) {
  const entries = readdirSync(`${root}/${parent}`, { withFileTypes: true })
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => `${parent}/${name}`)
}

/** No folder here may import another. */
function apart(folders) {
  return folders.map((target) => ({ target, from: folders.filter((other) => other !== target) }))
}

const app = (...folders) => folders.map((folder) => `storefront/app/${folder}`)
const ENTRANCES = ["src/api", "src/subscribers", "src/jobs", "src/migration-scripts"]

const zones = [
  ...oneWay(app("routes"), app("staff"), app("features"), app("entities"), app("ui"), app("lib")),
  ...apart(foldersIn("storefront/app/features")),
  ...apart(foldersIn("storefront/app/staff")),
  ...oneWay(
    ENTRANCES,
    "src/workflows",
    "src/medusa-patches",
    "src/queries",
    "src/modules",
    "src/domain",
  ),
  ...apart(foldersIn("src/modules")),
  ...foldersIn("src/modules").map((from) => ({
    target: foldersIn("src").filter((folder) => folder !== "src/modules"),
    from,
    except: ["index.ts"],
    message: "A module is imported by its index.",
  })),
  { target: "contract", from: ["src", "storefront", "backend", "seed"] },
  { target: ["storefront", "src/admin"], from: ["backend", "seed"] },
  { target: ["storefront", "src/admin"], from: "src", except: ["admin"] },
  { target: ["src", "seed"], from: ["storefront", "backend"] },
  { target: "backend", from: ["src", "storefront", "seed"] },
]

export default defineConfig(
  includeIgnoreFile(`${root}/.gitignore`),
  js.configs.recommended,
  typescript.configs.recommendedTypeChecked,
  {
    languageOptions: { globals: globals.node, parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-unused-vars": [
        "error",
        { ignoreRestSiblings: true, ignoreUsingDeclarations: true },
      ],
    },
  },
  {
    ignores: UNTYPED,
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".tsx", ".mts", ".mjs"],
      "import-x/resolver-next": [
        createTypeScriptImportResolver({ project: `${root}/storefront/tsconfig.json` }),
      ],
    },
    rules: {
      "import-x/no-restricted-paths": ["error", { basePath: root, zones }],
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      // React Router's loaders answer by throwing a response.
      "@typescript-eslint/only-throw-error": [
        "error",
        { allow: ["Response", "DataWithResponseInit"] },
      ],
    },
  },
  {
    // This runs before any package is installed. Its types are in JSDoc, which tsc checks.
    files: ["backend/setup/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": "off",
      "no-restricted-imports": ["error", { patterns: [{ regex: "^(?!node:|\\./)" }] }],
    },
  },
  {
    files: ["src/**"],
    ignores: TESTS,
    // The preset's own list of ignored files would exempt tests from every rule here.
    extends: [medusa.configs.recommended.filter((block) => block.rules || block.plugins)],
  },
  { files: ["storefront/app/**", "src/admin/**"], extends: [reactHooks.configs.flat.recommended] },
  {
    // The build lowers syntax for the oldest browsers, but adds no functions to them.
    files: ["storefront/app/**", "contract/**"],
    ignores: [...TESTS, "**/*.server.*"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "CallExpression[callee.property.name=/^(at|findLast|findLastIndex|toReversed|toSorted|toSpliced|with|hasOwn|groupBy|withResolvers|canParse|isWellFormed|toWellFormed|randomUUID)$/], CallExpression[callee.name=structuredClone]",
          message: "Chrome 90 doesn't have this function.",
        },
      ],
    },
  },
  {
    // Loading the types is over half of the time, so `npm test` leaves those rules to `test:all`.
    files: process.env.TEST_ALL === "" ? ["**/*.{ts,tsx,mts,mjs}"] : UNTYPED,
    extends: [typescript.configs.disableTypeChecked],
  },
  {
    // Tests have no types, so the rule against floating promises doesn't see them.
    files: TESTS,
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "ExpressionStatement > * > MemberExpression[object.name=fc][property.name=assert]",
          message: "Await it: otherwise the test passes before its property has run.",
        },
      ],
    },
  },
)
