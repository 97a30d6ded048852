import { pebbleEarbuds, stemEarbuds } from "../pictures/accessories/earbuds"
import { neckband, overEarHeadphones, wiredEarphones } from "../pictures/accessories/headphones"
import { accessories } from "./accessory"

export const headphones = accessories("headphone", [
  {
    title: "Studio Noise-Cancelling Headphones",
    lines: [
      "Turns traffic and generators down to a murmur.",
      "Soft memory-foam cushions",
      "Plays for 50 hours",
      "Pairs with two devices at once",
    ],
    draw: overEarHeadphones,
    colors: { "Sky Blue": "#8fb4d9", Sand: "#e2d3bd", Black: "#2c2e34" },
    price: [14_999, 17_999],
    warranty: "6 months shop warranty",
  },
  {
    title: "Bass Wireless Headphones",
    lines: ["Deep bass at an easy price.", "Plays for 30 hours", "Takes a 3.5 mm cable too"],
    draw: overEarHeadphones,
    colors: { Red: "#c9333d", Navy: "#2b3d66" },
    price: 5499,
    warranty: "6 months shop warranty",
  },
  {
    title: "Pro Wireless Earbuds",
    lines: [
      "Noise cancelling in a pocket-sized case.",
      "Four microphones for clear calls",
      "30 hours with the case",
    ],
    draw: stemEarbuds,
    colors: "#f4f4f6",
    price: [6999, 8499],
    warranty: "6 months shop warranty",
    notes: "Three sizes of ear tips are in the box.",
  },
  {
    title: "Samsung Galaxy Buds FE",
    lines: [
      "A snug fit with active noise cancelling.",
      "Switches between Galaxy devices by itself",
      "Up to 30 hours with the case",
    ],
    draw: pebbleEarbuds,
    colors: { Graphite: "#3d3f46", White: "#f1f1f3" },
    price: 18_999,
    brand: "samsung",
    warranty: "1 year official warranty",
  },
  {
    title: "Redmi Buds 5",
    lines: [
      "Quiet commutes for a modest price.",
      "Active noise cancelling",
      "Up to 40 hours with the case",
    ],
    draw: stemEarbuds,
    colors: { "Sky Blue": "#a9cdf0", Black: "#2c2e34" },
    price: 8999,
    brand: "redmi",
    warranty: "1 year official warranty",
  },
  {
    title: "Sport Wireless Neckband",
    lines: [
      "Stays put through a run or a bike ride.",
      "Magnetic buds pause when they meet",
      "Plays for 24 hours",
    ],
    draw: neckband,
    colors: { Blue: "#2f62c9", Black: "#2c2e34" },
    price: 2999,
    soldOut: true,
  },
  {
    title: "USB-C Wired Earphones",
    lines: [
      "A handsfree with nothing to charge or pair.",
      "Microphone and volume keys on the cord",
      "1.2 m long",
    ],
    draw: wiredEarphones,
    colors: "#f1f1f3",
    price: 1299,
    notes: "For phones with a USB-C port, including iPhone 15 and later.",
  },
])
