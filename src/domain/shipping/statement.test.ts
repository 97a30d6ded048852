import { expect, test } from "vitest"
import { readStatement } from "./read-statement"
import { planStatement } from "./statement"
import { planTrackingList, readTrackingList } from "./tracking-list"

const order = {
  id: "order_1",
  number: 1042,
  status: "dispatched",
  balance: 45_250,
  courier: "TCS",
  tracking: ["779900112233"],
  remitted: 0,
  to_collect: 45_250,
}
const file = (...lines: string[]) => ({ name: "week.csv", bytes: Buffer.from(lines.join("\n")) })

async function plan(...lines: string[]) {
  const read = await readStatement(file(...lines))
  return planStatement(
    { ...read, id: "stmt_1", decisions: {}, failures: {} },
    { orders: [order], settlements: [] },
  )
}

test.each([
  [
    "TRACKING_NUMBER,STATUS,COD_AMOUNT,SHIPPING_CHARGES,GST,WH_INCOME_TAX (2%),NET_AMOUNT",
    "779900112233,Delivered,45250,200,30.5,905,44114.5",
  ],
  [
    "Net Payable;W.H.T;Fuel Surcharge;Weight Charges;COD Amount;Consignment No.;Delivery Status",
    "44,114.50;-905;(30.50);200;Rs. 45,250/-;7799-0011-2233;DELIVERED",
  ],
  [
    "Sr#\tCN\tConsignee Name\tWeight\tOrder Amount\tAmount Collected\tTotal Charges\tIncome Tax",
    "1\t'779900112233\tAli\t0.5\t50000\t۴۵۲۵۰\t230.5\t905",
  ],
  [
    "Payment Status,Status,AWB,CODAmount,Freight,GST,Total Deductions,Withholding Tax,Net",
    'Paid,Shipment - Delivered,="779900112233",45250.00,200,30.5,1135.5,905,44114.5',
  ],
])("a statement headed %j is read", async (...lines) => {
  expect(await plan("Payment advice, week 4", "", ...lines)).toMatchObject([
    {
      line: 4,
      action: "delivered",
      money: { collected: 45_250, charges: 230.5, taxes: 905, net: 44_114.5 },
    },
  ])
})

test.each([
  ["779900112233,Returned to Shipper,45250,200,-200", "returned"],
  ["779900112233,Delivered to Shipper,45250,200,-200", "returned"],
  ["779900112233,Undelivered,45250,200,-200", "outcome"],
  ["779900112233,Not Delivered,45250,200,-200", "outcome"],
  ["779900112233,Return Requested,45250,200,-200", "outcome"],
  ["779900112233,,45250,200,45050", "outcome"],
  ["779900112233,Delivered,45250,200,44000", "figures"],
  ["779900112233,Returned,45250,200,45050", "figures"],
  ["779900112233,Delivered,45000,200,44800", "short"],
  ["7.799E+11,Delivered,45250,200,45050", "order"],
  ["779900112233,Delivered,45,250,200,45050", "skip"],
  ["779900112233,Delivered,#N/A,200,45050", "skip"],
  ["779900112233,Delivered,45k?,200,45050", "skip"],
  ["Grand Total,,45250,200,45050", "skip"],
  [",,45250,200,45050", "skip"],
])("the row %j comes to %s", async (row, expected) => {
  const [{ action, question }] = await plan("CN,Status,COD,Charges,Net", row)
  expect(question ?? action).toBe(expected)
})

test("a column of amounts that isn't understood holds its rows back, unless the net amount vouches", async () => {
  expect(await plan("CN,COD,Upfront", "779900112233,45250,90")).toMatchObject([
    { question: "figures" },
  ])
  expect(await plan("CN,COD,Upfront,Net", "779900112233,45250,90,45160")).toMatchObject([
    { action: "delivered", money: { charges: 90 } },
  ])
})

test("a point that may group thousands holds its row back", async () => {
  const outcomeOf = async (charges: string) => {
    const [{ action, question }] = await plan("CN,COD,Charges", `779900112233,45250,${charges}`)
    return question ?? action
  }
  expect(await Promise.all(["1.250", "12.50", "37.125"].map(outcomeOf))).toEqual([
    "figures",
    "delivered",
    "delivered",
  ])
})

test.each([
  [["1043 LE556677889"], ["dispatch"]],
  [["1. Order #1043 - CN: LE556677889"], ["dispatch"]],
  [["Order Date,Tracking No,Order Reference Number", "2027-01-01,LE556677889,#1043"], ["dispatch"]],
  [
    ["1043 LE556677889", "1043 le-556677889"],
    ["dispatch", "unchanged"],
  ],
  [
    ["1043 LE556677889", "1043 LE556677880"],
    ["skip", "skip"],
  ],
  [["1043 779900112233"], ["skip"]],
  [["1043 2.63E+13"], ["skip"]],
  [["1043 556677880 LE556677889"], ["skip"]],
  [["[01/01, 2:41 pm] Leopards: 1043 shipments booked 01-01-2027"], ["skip"]],
  [["LE556677889"], ["skip"]],
])("the tracking list %j comes to %j", async (lines, actions) => {
  const { entries } = await readTrackingList(file(...lines))
  const waiting = { id: "order_2", number: 1043, status: "confirmed", tracking: [] }
  expect(planTrackingList(entries, [order, waiting]).map(({ action }) => action)).toEqual(actions)
})

test.each([
  "1. Order #37 Usman - CN: IS7512345601 - COD 53,249",
  "3. Ref 37 Hamza 03001234567 CN# IS7512345601",
  "4) #37 IS 7512345601 Karachi",
  "*37* - IS7512345601",
  "IS7512345601 order 37 (1 kg)",
  "[01/01, 2:41 pm] Leopards: Order no.37: IS7512345601",
  "37,IS7512345601",
])("a chat's line %j is read", async (line) => {
  expect((await readTrackingList(file(line))).entries).toMatchObject([
    { reference: 37, tracking_number: "IS7512345601" },
  ])
})
