import { container } from "@medusajs/framework"
import { defineMiddlewares } from "@medusajs/framework/http"
import { failFastWithoutDatabase } from "../database"
import { matchRoutes } from "../medusa-patches/matched-route"
import { keepReadModelFresh } from "../workflows/read-model"
import { requireAccess } from "./access/guards"
import { carouselMiddlewares } from "./admin/carousel/validators"
import { staffCatalogMiddlewares } from "./admin/catalog/validators"
import { deskMiddlewares } from "./admin/chat-orders/validators"
import { customerMiddlewares } from "./admin/customers/guards"
import { inviteMiddlewares } from "./admin/invites/guards"
import { dashboardOrderMiddlewares } from "./admin/orders/guards"
import { priceHistoryMiddlewares } from "./admin/price-history/validators"
import { priceSheetMiddlewares } from "./admin/price-sheets/validators"
import { productMiddlewares } from "./admin/products/guards"
import { searchMiddlewares } from "./admin/search/guards"
import { shopMiddlewares } from "./admin/shop/validators"
import { staffAlertMiddlewares } from "./admin/stock-alerts/validators"
import { stockMovementMiddlewares } from "./admin/stock-movements/validators"
import { teamMiddlewares } from "./admin/team/validators"
import { uploadMiddlewares } from "./admin/uploads/guards"
import { authMiddlewares } from "./auth/guards"
import { answerError } from "./errors"
import { fileMiddlewares } from "./files"
import { dropEndedCredentials } from "./guards/credentials"
import { foundationMiddlewares } from "./guards/foundation"
import { handleMiddlewares } from "./guards/handles"
import { keepPrivate } from "./guards/keep-private"
import { limitFeeds } from "./guards/limits"
import { needRedis } from "./guards/need-redis"
import { needRoom } from "./guards/need-room"
import { limitNesting } from "./guards/nesting"
import { refuseOtherSites } from "./guards/same-site"
import { priceSigningMiddlewares } from "./guards/sign-prices"
import { stockMiddlewares } from "./guards/stock"
import { termMiddlewares } from "./guards/terms"
import { checkMedusasInput, requireNamedRecords } from "./input/guards"
import { operatorMiddlewares } from "./operator/guards"
import { accountMiddlewares } from "./store/account/validators"
import { showOnlyPublic } from "./store/answers"
import { attemptMiddlewares, noteAttempt } from "./store/attempts/guards"
import { cartMiddlewares } from "./store/carts/guards"
import { catalogMiddlewares } from "./store/catalog/validators"
import { checkoutMiddlewares } from "./store/chat-checkout/validators"
import { profileMiddlewares } from "./store/customers/guards"
import { emptySearchMiddlewares } from "./store/empty-searches/validators"
import { orderMiddlewares } from "./store/orders/guards"
import { productOptionMiddlewares } from "./store/product-options/guards"
import { stockAlertMiddlewares } from "./store/stock-alerts/validators"

failFastWithoutDatabase(container)
keepReadModelFresh(container)

export default defineMiddlewares({
  errorHandler: answerError,
  routes: [
    ...["/admin", "/auth", "/store"].map((matcher) => ({
      matcher,
      middlewares: [keepPrivate, refuseOtherSites, limitNesting, needRedis, dropEndedCredentials],
    })),
    {
      matcher: "/",
      middlewares: [
        matchRoutes(),
        requireAccess,
        needRoom,
        noteAttempt,
        checkMedusasInput,
        requireNamedRecords,
      ],
    },
    { matcher: "/store", middlewares: [showOnlyPublic] },
    { matcher: "/shop-products", middlewares: [limitFeeds] },
    ...accountMiddlewares,
    ...attemptMiddlewares,
    ...authMiddlewares,
    ...carouselMiddlewares,
    ...cartMiddlewares,
    ...catalogMiddlewares,
    ...checkoutMiddlewares,
    ...customerMiddlewares,
    ...dashboardOrderMiddlewares,
    ...deskMiddlewares,
    ...emptySearchMiddlewares,
    ...fileMiddlewares,
    ...foundationMiddlewares,
    ...handleMiddlewares,
    ...inviteMiddlewares,
    ...operatorMiddlewares,
    ...orderMiddlewares,
    ...priceHistoryMiddlewares,
    ...priceSheetMiddlewares,
    ...priceSigningMiddlewares,
    ...productMiddlewares,
    ...productOptionMiddlewares,
    ...profileMiddlewares,
    ...searchMiddlewares,
    ...shopMiddlewares,
    ...staffAlertMiddlewares,
    ...staffCatalogMiddlewares,
    ...stockAlertMiddlewares,
    ...stockMiddlewares,
    ...stockMovementMiddlewares,
    ...teamMiddlewares,
    ...termMiddlewares,
    ...uploadMiddlewares,
  ],
})
