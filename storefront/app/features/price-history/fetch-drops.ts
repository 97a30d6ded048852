import type { PriceDrop } from "#contract/price-history"
import type { Api } from "~/lib/api"
import { throwPageError } from "~/lib/page-error"

export async function fetchDrops(api: Api): Promise<PriceDrop[]> {
  return (await api<{ drops: PriceDrop[] }>("/store/price-drops").catch(throwPageError)).drops
}
