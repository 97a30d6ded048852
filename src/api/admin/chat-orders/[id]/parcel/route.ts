import { correctParcel } from "../../../../../workflows/desk/correct-parcel"
import { orderWrite } from "../../write"

export const POST = orderWrite("parcel", correctParcel)
