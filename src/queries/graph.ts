import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"

interface GraphQuery {
  entity: string
  fields: string[]
  filters?: Record<string, unknown>
  context?: Record<string, unknown>
  withDeleted?: boolean
}

/** Medusa's Query, with the caller's word for the shape of the fields that it asked for. */
export async function graph<Row>(container: MedusaContainer, query: GraphQuery): Promise<Row[]> {
  const { data } = await container.resolve(ContainerRegistrationKeys.QUERY).graph(query)
  return data as Row[]
}
