// MikroORM 6 queues a flush behind one that is under way, and forgets it if that one fails. The
// write would then never end, and would keep the orders' lock. `whole.test.ts` has such a write.
import { UnitOfWork } from "@medusajs/framework/mikro-orm/core"

const underWay = new WeakMap<UnitOfWork, Promise<void>>()

export function failQueuedFlushes(): void {
  const commit = Reflect.get(UnitOfWork.prototype, "commit")
  UnitOfWork.prototype.commit = async function (): Promise<void> {
    const isQueued = this["working"] as boolean
    const own = commit.call(this)
    if (!isQueued) underWay.set(this, own)
    await Promise.all([own, underWay.get(this)])
  }
}
