import { existsSync } from "node:fs"
import path from "node:path"
import { execa } from "execa"
import { packageRoot } from "#setup/places"
import { settledShop, SIZE } from "../shops/bench-shops"
import { BENCH_FOLDER, type Databases } from "../shops/databases"
import type { Shop } from "../shops/shop"

const COMMIT = "3ce995d"

/** Version 0.1.0 from this repository's history, with the same phones. It installs and builds itself. */
export async function startFirstRelease(databases: Databases): Promise<Shop> {
  const root = path.join(BENCH_FOLDER, COMMIT)
  if (!existsSync(root)) await execa("git", ["clone", "--no-checkout", packageRoot, root])
  await execa("git", ["checkout", "--detach", COMMIT], { cwd: root })
  return settledShop(databases, SIZE, "first_release", root)
}
