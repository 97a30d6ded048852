// Each patch relies on code that Medusa doesn't promise to keep. When one of these fails after an
// upgrade, read the patch beside the new code. The tests over HTTP show whether it still works.
import { globSync, readFileSync } from "node:fs"
import { expect, test } from "vitest"

const ROUTER = "@medusajs/framework/dist/http/router.js"
const LOCAL_FILES = "@medusajs/file-local/dist/services/local-file.js"

const RELIED_ON = [
  [
    "bad-input",
    "@mikro-orm/knex/query/CriteriaNode.js",
    "Trying to query by not existing property",
  ],
  [
    "bucket-files",
    "@medusajs/file-s3/dist/services/s3-file.js",
    "exports.S3FileService = S3FileService",
  ],
  ["local-files", LOCAL_FILES, "const fileUrl = this.getUploadFileUrl(fileKey)"],
  [
    "unauthorized",
    "@medusajs/framework/dist/http/middlewares/authenticate-middleware.js",
    'res.status(401).json({ message: "Unauthorized" })',
  ],
  ["matched-route", ROUTER, ".traceRoute(route.handler, {"],
  [
    "order-payments",
    "@medusajs/core-flows/dist/payment/workflows/capture-payment.js",
    'reference: "capture"',
  ],
  [
    "order-steps",
    "@medusajs/core-flows/dist/order/workflows/create-fulfillment.js",
    "delivery_address: deliveryAddress,",
  ],
  [
    "order-version",
    "@medusajs/order/dist/utils/apply-order-changes.js",
    "totals: calculated.getSummaryFromOrder(calculated.order),",
  ],
  [
    "product-changes",
    "@medusajs/pricing/dist/models/price.js",
    "amount: utils_1.model.bigNumber(),",
  ],
  [
    "rows",
    "@medusajs/utils/dist/modules-sdk/event-builder-factory.js",
    "buildModuleResourceEventName",
  ],
  ["pool", "tarn/dist/Pool.js", "if (this.propagateCreateError &&"],
  ["private-files", LOCAL_FILES, 'file.fileKey.startsWith("private-")'],
  [
    "product-rows",
    "@medusajs/core-flows/dist/product/steps/delete-products.js",
    "service.softDeleteProducts(ids)",
  ],
  [
    "publishable-keys",
    ROUTER,
    ".traceMiddleware(ensure_publishable_api_key_1.ensurePublishableApiKeyMiddleware,",
  ],
  [
    "schedules",
    "@medusajs/orchestration/dist/workflow/workflow-manager.js",
    "static getWorkflows() {",
  ],
  [
    "schedules",
    "@medusajs/orchestration/dist/workflow/scheduler.js",
    "async scheduleWorkflow(workflow) {",
  ],
  ["session-store", "@medusajs/framework/dist/http/express-loader.js", "store: null,"],
  ["session-store", "express-session/index.js", "opts.store || new MemoryStore()"],
  ["transaction", "knex/lib/execution/transaction.js", "await this.client.acquireConnection()"],
  ["transaction", "@mikro-orm/core/unit-of-work/UnitOfWork.js", "if (this.working) {"],
  [
    "whole-discounts",
    "@medusajs/core-flows/dist/cart/steps/get-actions-to-compute-from-promotions.js",
    "promotionService.computeActions(",
  ],
]

test.each(RELIED_ON)("%s still finds what it needs in %s", (_, file, code) => {
  expect(readFileSync(`node_modules/${file}`, "utf8").includes(code), code).toBe(true)
})

test("every patch is in that list", () => {
  const patches = globSync("*.ts", { cwd: import.meta.dirname, exclude: ["*.test.ts"] })

  expect(new Set(RELIED_ON.map(([name]) => `${name}.ts`))).toEqual(new Set(patches))
})
