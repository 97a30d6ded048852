import { hash, randomUUID } from "node:crypto"
import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import type { SettingsUpdate, ShopSettings } from "#contract/shop"
import { cleanText } from "#contract/text"
import type { UrduTextInput } from "#contract/urdu-texts"
import { fromRows, toRows } from "../../domain/shop/settings"

const digestOf = (text: string): string => hash("sha256", cleanText(text))

export class ShopSettingsService {
  private readonly database: Knex

  constructor(dependencies: { [ContainerRegistrationKeys.PG_CONNECTION]: Knex }) {
    this.database = dependencies[ContainerRegistrationKeys.PG_CONNECTION]
  }

  async read(): Promise<ShopSettings> {
    return fromRows(await this.rows())
  }

  async update(update: SettingsUpdate): Promise<void> {
    const rows = toRows(update)
    if (rows.length > 0) await this.write(rows)
  }

  /** By their originals. */
  async urduOf(originals: string[]): Promise<Map<string, string>> {
    const rows = await this.database<Record<"digest" | "original" | "urdu", string>>(
      "urdu_text",
    ).whereIn("digest", originals.map(digestOf))
    return new Map(rows.map(({ original, urdu }) => [original, urdu]))
  }

  async keepUrdu({ original, urdu }: UrduTextInput): Promise<void> {
    const [texts, digest] = [this.database("urdu_text"), digestOf(original)]
    await (urdu
      ? texts.insert({ digest, original, urdu }).onConflict("digest").merge()
      : texts.where({ digest }).delete())
    await this.write([])
  }

  /** Random, and replaced by every write. There is none before the first. */
  async version(): Promise<unknown> {
    return (await this.rows()).get("version")
  }

  /** True once the demo has been loaded or declined: it never comes back by itself. */
  async isDemoSettled(): Promise<boolean> {
    return (await this.rows()).has("demo_settled")
  }

  async settleDemo(): Promise<void> {
    await this.write([["demo_settled", true]])
  }

  private async rows(): Promise<Map<string, unknown>> {
    const rows = await this.database<{ name: string; value: unknown }>("shop_setting")
    return new Map(rows.map(({ name, value }) => [name, value]))
  }

  private async write(rows: [string, unknown][]): Promise<void> {
    await this.database("shop_setting")
      .insert(
        [["version", randomUUID()], ...rows].map(([name, value]) => ({
          name,
          value: JSON.stringify(value),
        })),
      )
      .onConflict("name")
      .merge()
  }
}
