// Tests change a shop's settings, so each worker of either runner has shops of its own.
const { TEST_SHOPS = "[]", TEST_PARALLEL_INDEX, VITEST_POOL_ID = "1" } = process.env
const place = TEST_PARALLEL_INDEX ?? Number(VITEST_POOL_ID) - 1

Object.assign(process.env, JSON.parse(TEST_SHOPS)[place])
