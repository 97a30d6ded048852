import type { Environment, storefrontWiring } from "#contract/environment"
import type { z } from "zod"

export type Settings = Environment & z.output<typeof storefrontWiring>
