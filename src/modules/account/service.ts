import { MedusaService } from "@medusajs/framework/utils"
import type { StaffRole } from "#contract/account"
import { Avatar } from "./models/avatar"
import { ShopOwner } from "./models/shop-owner"

export class AccountService extends MedusaService({ Avatar, ShopOwner }) {
  async roleOf(userId: string): Promise<StaffRole> {
    return (await this.listShopOwners({ id: userId })).length > 0 ? "owner" : "assistant"
  }
}
