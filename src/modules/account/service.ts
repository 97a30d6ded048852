import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import { ContainerRegistrationKeys, MedusaService } from "@medusajs/framework/utils"
import type { StaffRole } from "#contract/account"
import { Avatar } from "./models/avatar"
import { ReadOnlyKey } from "./models/read-only-key"
import { ShopOwner } from "./models/shop-owner"

export class AccountService extends MedusaService({ Avatar, ReadOnlyKey, ShopOwner }) {
  private readonly database: Knex

  constructor(dependencies: { [ContainerRegistrationKeys.PG_CONNECTION]: Knex }) {
    super(dependencies)
    this.database = dependencies[ContainerRegistrationKeys.PG_CONNECTION]
  }

  async isReadOnly(keyId: string): Promise<boolean> {
    return (await this.listReadOnlyKeys({ id: keyId })).length > 0
  }

  /** Without the ORM, since nearly every write of the staff's asks. */
  async roleOf(userId: string): Promise<StaffRole> {
    const owners = this.database("shop_owner").where({ id: userId, deleted_at: null })
    return (await owners.pluck<string[]>("id")).length > 0 ? "owner" : "assistant"
  }
}
