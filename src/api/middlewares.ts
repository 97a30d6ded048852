import { container } from "@medusajs/framework"
import { defineMiddlewares } from "@medusajs/framework/http"
import { matchRoutes } from "../medusa-patches/matched-route"
import { failFastWithoutDatabase } from "../medusa-patches/pool"
import { rescheduleJobsOnReconnect } from "../medusa-patches/schedules"
import { giveUnauthorizedItsCode } from "../medusa-patches/unauthorized"
import { roundPromotions } from "../medusa-patches/whole-discounts"
import { startBackgroundWork } from "../workflows/background"
import { keepSheetCosts, requireAssistantRules } from "./access/assistants"
import { operatorMiddlewares, requireAccess, searchMiddlewares } from "./access/guards"
import { carouselMiddlewares } from "./admin/carousel/validators"
import { staffCatalogMiddlewares } from "./admin/catalog/validators"
import { deskMiddlewares } from "./admin/chat-orders/validators"
import { shippingMiddlewares } from "./admin/courier-statements/validators"
import { keyAccessMiddlewares } from "./admin/key-access/validators"
import { offerMiddlewares } from "./admin/offers/validators"
import { priceHistoryMiddlewares } from "./admin/price-history/validators"
import { priceSheetMiddlewares } from "./admin/price-sheets/validators"
import { promotionScopeMiddlewares } from "./admin/promotion-scopes/validators"
import { booksMiddlewares } from "./admin/purchases/validators"
import { pushMiddlewares } from "./admin/push-subscriptions/validators"
import { staffReviewMiddlewares } from "./admin/reviews/validators"
import { shopMiddlewares } from "./admin/shop/validators"
import { staffAlertMiddlewares } from "./admin/stock-alerts/validators"
import { stockMovementMiddlewares } from "./admin/stock-movements/validators"
import { teamMiddlewares } from "./admin/team/validators"
import { uploadMiddlewares } from "./admin/uploads/validators"
import { webhookMiddlewares } from "./admin/webhooks/validators"
import { answerError } from "./errors"
import { customerMiddlewares, inviteMiddlewares, profileMiddlewares } from "./guards/accounts"
import { authMiddlewares } from "./guards/auth"
import { cartMiddlewares } from "./guards/carts"
import { checkMedusasInput, requireNamedRecords } from "./guards/input"
import { limitFeeds } from "./guards/limits"
import { dashboardOrderMiddlewares, orderMiddlewares } from "./guards/orders"
import { translatePictureAddresses } from "./guards/picture-addresses"
import {
  dashboardProductMiddlewares,
  handleMiddlewares,
  priceActorMiddlewares,
  productMiddlewares,
  productOptionMiddlewares,
} from "./guards/products"
import { promotionMiddlewares } from "./guards/promotions"
import { showOnlyPublic } from "./guards/public-answers"
import {
  attemptMiddlewares,
  awaitReadModel,
  keepPrivate,
  limitNesting,
  noteAttempt,
  refuseOtherSites,
  requireDiskSpace,
  requireRedis,
} from "./guards/requests"
import { setUpMiddlewares } from "./guards/set-up"
import { stockMiddlewares } from "./guards/stock"
import { taxonomyMiddlewares } from "./guards/taxonomy"
import { translateAnswers } from "./language"
import { dropEndedCredentials } from "./session"
import { accountMiddlewares } from "./store/account/validators"
import { catalogMiddlewares, emptySearchMiddlewares } from "./store/catalog/validators"
import { checkoutMiddlewares } from "./store/chat-checkout/validators"
import { reviewMiddlewares } from "./store/reviews/validators"
import { stockAlertMiddlewares } from "./store/stock-alerts/validators"
import { fileMiddlewares } from "./uploads"

failFastWithoutDatabase(container)
giveUnauthorizedItsCode()
rescheduleJobsOnReconnect()
roundPromotions(container)

startBackgroundWork(container)

export default defineMiddlewares({
  errorHandler: answerError,
  routes: [
    ...["/admin", "/auth", "/store"].map((matcher) => ({
      matcher,
      middlewares: [
        keepPrivate,
        refuseOtherSites,
        limitNesting,
        requireRedis,
        dropEndedCredentials,
      ],
    })),
    {
      matcher: "/",
      middlewares: [
        matchRoutes(),
        awaitReadModel,
        requireAccess,
        requireAssistantRules,
        keepSheetCosts,
        requireDiskSpace,
        translatePictureAddresses,
        noteAttempt,
        checkMedusasInput,
        requireNamedRecords,
      ],
    },
    { matcher: "/store", middlewares: [translateAnswers, showOnlyPublic] },
    { matcher: "/shop-products", middlewares: [limitFeeds] },
    ...accountMiddlewares,
    ...attemptMiddlewares,
    ...authMiddlewares,
    ...booksMiddlewares,
    ...carouselMiddlewares,
    ...cartMiddlewares,
    ...catalogMiddlewares,
    ...checkoutMiddlewares,
    ...customerMiddlewares,
    ...dashboardOrderMiddlewares,
    ...dashboardProductMiddlewares,
    ...deskMiddlewares,
    ...emptySearchMiddlewares,
    ...fileMiddlewares,
    ...setUpMiddlewares,
    ...handleMiddlewares,
    ...inviteMiddlewares,
    ...keyAccessMiddlewares,
    ...offerMiddlewares,
    ...operatorMiddlewares,
    ...orderMiddlewares,
    ...priceHistoryMiddlewares,
    ...priceSheetMiddlewares,
    ...priceActorMiddlewares,
    ...productMiddlewares,
    ...productOptionMiddlewares,
    ...profileMiddlewares,
    ...promotionMiddlewares,
    ...promotionScopeMiddlewares,
    ...pushMiddlewares,
    ...reviewMiddlewares,
    ...searchMiddlewares,
    ...shippingMiddlewares,
    ...shopMiddlewares,
    ...staffAlertMiddlewares,
    ...staffCatalogMiddlewares,
    ...staffReviewMiddlewares,
    ...stockAlertMiddlewares,
    ...stockMiddlewares,
    ...stockMovementMiddlewares,
    ...teamMiddlewares,
    ...taxonomyMiddlewares,
    ...uploadMiddlewares,
    ...webhookMiddlewares,
  ],
})
