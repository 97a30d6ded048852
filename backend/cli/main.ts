import { Command } from "commander"
import { buildDashboard, buildStorefront } from "#setup/build"
import { isCheckout } from "#setup/places"
import { reportFailure } from "#setup/progress"
import { addAdmin } from "./commands/admin-add"
import { removeDemo } from "./commands/demo-remove"
import { exportSheet } from "./commands/export"
import { importSheet } from "./commands/import"
import { printKey } from "./commands/key"
import { start } from "./commands/start"

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value]

const NO_DEMO = ["--no-demo", "on a first start, leave the shop empty"] as const

const program = new Command("gadgethub").description(
  "A shop for phones and accessories, whose orders end in a chat.",
)

program
  .command("start")
  .description("set up what is missing and serve the shop")
  .option(...NO_DEMO)
  .action(start)

// The set-up, which runs before every command, has done it by now.
program
  .command("install")
  .description("install the packages that this version was tested with, and start nothing")
  .action(() => console.log("GadgetHub is installed."))

program
  .command("admin")
  .description("manage who runs the shop")
  .command("add")
  .description("add an owner, or set a new password for one")
  .argument("<email>")
  .option("--password <password>", "use this password instead of a generated one")
  .action(addAdmin)

program
  .command("demo")
  .description("manage the demo")
  .command("remove")
  .description("remove the demo's products, slides and contacts, and nothing that staff made")
  .action(removeDemo)

program
  .command("import")
  .description("show what a price sheet (.csv, .xlsx) or a pasted list (.txt) would change")
  .argument("<file>")
  .option("--apply", "make those changes")
  .option("--mode <mode>", "catalog, for a product export from Shopify or WooCommerce")
  .option("--markup <amount>", "add rupees (1500) or a percentage (5%) to its prices")
  .option("--category <handle>", "the category of new products (default: phone)")
  .option(
    "--column <field=header>",
    'say which column is which, as in "price=Retail Price"',
    collect,
  )
  .option("--answer <words=meaning>", 'say what a heading means, as in "jv=non_pta"', collect)
  .action(importSheet)

program
  .command("export")
  .description("write every variant's price and stock to a .csv or .xlsx file")
  .argument("<file>")
  .action(exportSheet)

program
  .command("key")
  .description("print the publishable key, which the Store API asks for")
  .action(printKey)

// These two are loaded when asked for, since a running shop would keep their libraries in memory.
program
  .command("backup")
  .description("write the database, the uploads and the secret to one file, while the shop runs")
  .argument("<file>")
  .action(async (file: string) => (await import("./commands/backup.js")).backUp(file))

program
  .command("restore")
  .description("bring a backup back, into a shop that is stopped or not yet made")
  .argument("<file>", "a file, s3://BUCKET/NAME for a copy, or s3://BUCKET for the newest copy")
  .option("--force", "replace the shop that is there, after backing it up")
  .action(async (file: string, options: { force?: boolean }) =>
    (await import("./commands/restore.js")).restore(file, options),
  )

if (isCheckout) {
  program
    .command("dev")
    .description("serve the shop, reloading on change")
    .option(...NO_DEMO)
    .action((options: { demo: boolean }) => start({ ...options, reload: true }))

  program
    .command("build")
    .description("build what has changed")
    .action(async () => {
      await buildDashboard()
      await buildStorefront()
    })
}

program.parseAsync().catch(reportFailure)
