import { MedusaService } from "@medusajs/framework/utils"
import type { StaffRole } from "#contract/account"
import { Avatar } from "./models/avatar"
import { ReadOnlyKey } from "./models/read-only-key"
import { ShopOwner } from "./models/shop-owner"

export class AccountService extends MedusaService({ Avatar, ReadOnlyKey, ShopOwner }) {
  async isReadOnly(keyId: string): Promise<boolean> {
    return (await this.listReadOnlyKeys({ id: keyId })).length > 0
  }

  async roleOf(userId: string): Promise<StaffRole> {
    return (await this.listShopOwners({ id: userId })).length > 0 ? "owner" : "assistant"
  }
}
