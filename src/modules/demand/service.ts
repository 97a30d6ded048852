import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import { EmptySearches } from "./empty-searches"
import { StockAlerts } from "./stock-alerts"

/** What shoppers wanted and couldn't have. */
export class DemandService {
  readonly alerts: StockAlerts
  readonly searches: EmptySearches

  constructor(dependencies: { [ContainerRegistrationKeys.PG_CONNECTION]: Knex }) {
    const database = dependencies[ContainerRegistrationKeys.PG_CONNECTION]
    this.alerts = new StockAlerts(database)
    this.searches = new EmptySearches(database)
  }
}
