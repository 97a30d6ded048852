import { createCollectionsWorkflow, deleteCollectionsWorkflow } from "@medusajs/medusa/core-flows"
import type { NewBrand } from "../../modules/price-sheets/plan/change"
import type { Outcome, Step } from "../../modules/price-sheets/store/journal"
import { graph } from "../../queries/graph"
import { finished, leftAlone, noteStart, type Run } from "./context"

type Collection = { id: string; products: unknown[] }

async function findBrand(
  { container }: Run,
  { handle }: NewBrand,
): Promise<Collection | undefined> {
  const query = { entity: "product_collection", fields: ["id", "products.id"], filters: { handle } }
  return (await graph<Collection>(container, query))[0]
}

export async function addBrand(run: Run, step: Step<NewBrand>): Promise<Outcome> {
  const { change, position, state } = step
  if (await findBrand(run, change))
    return { position, state: state === "started" ? "done" : "moot" }
  await noteStart(run, [step])
  const collections = [{ title: change.name, handle: change.handle }]
  await createCollectionsWorkflow(run.container).run({ input: { collections } })
  return finished(run, step)
}

export async function removeBrand(run: Run, step: Step<NewBrand>): Promise<Outcome> {
  const brand = await findBrand(run, step.change)
  if (brand?.products[0]) return leftAlone(run, step, `The brand ${step.change.name} is in use.`)
  if (brand) await deleteCollectionsWorkflow(run.container).run({ input: { ids: [brand.id] } })
  return finished(run, step)
}
