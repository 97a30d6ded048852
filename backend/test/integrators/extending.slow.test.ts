import { cpSync, globSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs"
import path from "node:path"
import { execa } from "execa"
import { afterAll, expect, test } from "vitest"
import { packageRoot } from "#setup/places"
import { apiAt } from "../support/api"
import { said } from "../support/desk"
import { folderWithShop, removeFolder, startShop } from "../support/shop"

// An engineer's own checkout, with this one's packages and builds.
const cwd = folderWithShop()
const tracked = (
  await execa({ cwd: packageRoot, lines: true })`git ls-files --cached --others --exclude-standard`
).stdout
for (const name of new Set(["dist", ...tracked.map((file) => file.split("/")[0])])) {
  cpSync(`${packageRoot}/${name}`, `${cwd}/${name}`, { recursive: true })
}
symlinkSync(`${packageRoot}/node_modules`, `${cwd}/node_modules`)
afterAll(() => removeFolder(cwd))

const start = () => startShop({ cwd, command: [process.execPath, "backend/setup/gadgethub.mjs"] })
const medusa = (...args: string[]) => execa("medusa", args, { cwd, preferLocal: true, all: true })

function write(files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(`${cwd}/${name}`), { recursive: true })
    writeFileSync(`${cwd}/${name}`, text)
  }
}

function insert(file: string, after: string, text: string) {
  write({ [file]: readFileSync(`${cwd}/${file}`, "utf8").replace(after, after + text) })
}

test("a module, its migration, a script, a route and a plugin are added as Medusa documents", async () => {
  await expect(medusa("db:generate", "blog")).rejects.toThrow("The shop is not running here.")
  let shop = await start()
  try {
    write({
      "src/modules/blog/models/post.ts": `import { model } from "@medusajs/framework/utils"
        export default model.define("post", { id: model.id().primaryKey(), title: model.text() })`,
      "src/modules/blog/index.ts": `import { MedusaService, Module } from "@medusajs/framework/utils"
        import Post from "./models/post"
        export default Module("blog", { service: class extends MedusaService({ Post }) {} })`,
      "src/scripts/post.ts": `export default async function ({ container }: any) {
        await container.resolve("blog").createPosts({ title: "Eid hours" })
      }`,
      "src/api/posts/route.ts": `export async function GET(req: any, res: any) {
        res.json(await req.scope.resolve("blog").listPosts())
      }`,
      "plugin/package.json": `{ "name": "greeting", "version": "1.0.0" }`,
      "plugin/.medusa/server/medusa-plugin-options.json": JSON.stringify({
        srcDir: `${cwd}/plugin/src`,
      }),
      "plugin/.medusa/server/src/api/hooks/greeting/route.js": `exports.GET = (_, res) => res.json({})`,
      "plugin/src/admin/routes/greeting/page.tsx": `const Page = () => <h1>Salaam from a plugin</h1>
        export default Page`,
    })
    insert("medusa-config.ts", "  modules: [", `{ resolve: "./src/modules/blog" },`)
    insert("medusa-config.ts", "plugins: [", `"${cwd}/plugin",`)
    insert("src/api/access/routes.ts", `"GET /health",`, `"GET /posts",`)

    await medusa("db:generate", "blog")
    await medusa("db:migrate", "--skip-links", "--skip-scripts")
    await medusa("exec", "./src/scripts/post.ts")
    await shop.stop()
    shop = await start()

    expect(await apiAt(shop.url).get("/posts")).toMatchObject([{ title: "Eid hours" }])
    expect(said(await apiAt(shop.url).send("GET", "/hooks/greeting"))).toMatch(
      /^403 .*name it in src.api.access/,
    )
    const scripts = globSync(`${cwd}/dist/public/admin/assets/*.js`)
    expect(
      scripts.some((file) => readFileSync(file, "utf8").includes("Salaam from a plugin")),
    ).toBe(true)
  } finally {
    await shop.stop()
  }
})
