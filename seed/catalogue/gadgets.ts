import { displayPowerBank, magneticPowerBank } from "../pictures/accessories/power-banks"
import { roundSpeaker, towerSpeaker } from "../pictures/accessories/speakers"
import { fitnessBand, roundWatch, squareWatch } from "../pictures/accessories/watches"
import { accessories } from "./accessory"

export const gadgets = accessories("gadget", [
  {
    title: "Active Smart Watch",
    lines: [
      "Take calls and read messages on your wrist.",
      "1.9-inch AMOLED screen",
      "Tracks heart rate, sleep and workouts",
      "About 7 days on a charge",
    ],
    draw: squareWatch,
    colors: { Coral: "#f2765c", Midnight: "#2b3140", Starlight: "#e4dccd" },
    price: [8499, 9999],
    warranty: "6 months shop warranty",
  },
  {
    title: "Huawei Watch GT 4",
    lines: [
      "A steel watch that runs for up to two weeks.",
      "1.43-inch AMOLED screen",
      "Built-in GPS for runs and rides",
      "Works with Android and iPhone",
    ],
    draw: roundWatch,
    colors: { "Forest Green": "#2f6650", Brown: "#8a5533" },
    price: 52_999,
    brand: "huawei",
    warranty: "1 year official warranty",
  },
  {
    title: "Redmi Smart Band 2",
    lines: [
      "Light enough to forget that you wear it.",
      "Counts steps, sleep and heart rate",
      "Up to 14 days on a charge",
    ],
    draw: fitnessBand,
    colors: { Olive: "#8a9a5b", Black: "#2a2c32" },
    price: 6999,
    brand: "redmi",
    warranty: "1 year official warranty",
  },
  {
    title: "20000 mAh Fast Power Bank",
    lines: [
      "About four phone charges, for trips and load-shedding.",
      "22.5W through USB-C or USB-A",
      "Shows the exact charge left",
    ],
    draw: displayPowerBank,
    colors: { Navy: "#2b4170", Black: "#2a2c32" },
    price: [5999, 6999],
    warranty: "6 months shop warranty",
  },
  {
    title: "10000 mAh Magnetic Power Bank",
    lines: [
      "Snaps to the back of an iPhone 12 or later.",
      "15W without a cable, 20W with one",
      "Slim enough for a pocket",
    ],
    draw: magneticPowerBank,
    colors: { Lilac: "#c5b3ea", White: "#f1f1f3" },
    price: 6499,
    warranty: "6 months shop warranty",
  },
  {
    title: "Trail Bluetooth Speaker",
    lines: [
      "Big sound for the roof or the road.",
      "20W, with a ring of party lights",
      "Splash-proof, and plays for 14 hours",
    ],
    draw: towerSpeaker,
    colors: { Teal: "#159aa3", Red: "#d63a3f" },
    price: 8999,
    warranty: "6 months shop warranty",
  },
  {
    title: "Mini Room Speaker",
    lines: [
      "A small fabric speaker for a desk or a bedside.",
      "Touch controls on top",
      "Plays for 10 hours",
    ],
    draw: roundSpeaker,
    colors: "#f2b53c",
    price: 3999,
    notes: "Comes in mustard only, with a USB-C cable.",
    stock: 3,
  },
])
