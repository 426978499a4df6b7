// Every screen of the game by its address, and a realm in which each has something to show.

import { button, heading, openBrowser } from "./browser.mjs";
import { fullRealm } from "./full-realm.mjs";

const titled = (name) => (page) => heading(page, name);
const chosen = (name) => (page) => page.getByRole("radio", { name, checked: true });
const dialog = (name) => (page) => page.getByRole("dialog", { name });
const offering = (name) => (page) => button(page, name);
const saying = (text) => (page) => page.getByRole("main").getByText(text).first();

/** A screen for each tab, given as its address and its label. */
function tabs(labels) {
  return Object.entries(labels).map(([address, label]) => [address, chosen(label)]);
}

/** `landmark(page)` locates something that shows once the screen does, and not on its neighbours. */
export const SCREENS = [
  ["loft", chosen("Birds")],
  ["loft/nests", chosen("Nests")],
  ["loft/pairing", titled("Choose a cock")],
  ["loft/bird/2", offering("Rename")],
  ["loft/bird/2/pedigree/2", dialog("Pedigree")],
  ["loft/bird/13/offer/13/sale", (page) => page.getByLabel("Price, in G")],
  ["loft/trap", titled("Easy now…")],
  ["outside", titled("Today's flock")],
  ["outside/waiting", titled("What raises the odds")],
  ["toss", titled("Toss")],
  ...tabs({
    aviary: "Play",
    "aviary/tricks": "Tricks",
    "aviary/food": "Food",
    "aviary/care": "Care",
    "aviary/things": "Things",
    "aviary/lab/day": "Day",
    "aviary/lab/learning": "Learning",
    "aviary/lab/swing": "Swing",
    "aviary/lab/checks": "Checks",
    "aviary/lab/science": "Science",
    garden: "Play",
    "garden/explore": "Explore",
    "garden/food": "Food",
    "garden/care": "Care",
    "garden/things": "Things",
    "garden/lab/day": "Day",
    "garden/lab/ball": "Ball",
    "garden/lab/checks": "Checks",
    "garden/lab/science": "Science",
    shop: "Buy",
    "shop/decorate": "Decorate",
    "shop/sell": "Sell to the dealer",
    races: "Club",
    "races?division=national": "National",
    "races/derby": "Derby",
    "races/results": "Results",
    "races/leaders": "Leaderboard",
  }),
  ["races/roll", titled("No winner yet")],
  ["races/placings?derby=1", saying("No bird has been clocked")],
  ["races/heat/1", titled("Club race")],
  ...tabs({
    shows: "Enter",
    "shows/results": "Results",
    "shows/leaders": "Leaderboard",
    market: "For sale",
    "market/stud": "At stud",
  }),
  ...tabs({
    street: "Mixes",
    "street/kit": "Kit",
    "street/table": "Table",
    "street/rings": "Rings",
    "street/chat": "Chat",
  }),
  ["street/neighbour?roof=2", saying("favourite order of calls")],
  ["street/mix?id=1", (page) => page.getByRole("table", { name: "Passes" })],
  ...tabs({ orders: "Board", "orders/thanks": "Thanks" }),
  ["orders/order?id=283", saying("The travelling dealer")],
  ["market/stud?price=29", saying("No bird matches that")],
  ["market/stud/bird/11", offering("Pedigree")],
  ["market/stud/bird/11/hire", titled("Choose a hen")],
  ...tabs({
    "market/own": "Your offers",
    town: "Chat",
    "town/keepers": "Keepers",
    "town/mail": "Mail",
    studbook: "Breeds",
    "studbook/colours": "Colours",
    "studbook/register": "Register",
    "studbook/goals": "Goals",
    "studbook/honours": "Honours",
  }),
  ["studbook/plate/helmet", dialog("Helmet")],
  ["journal", titled("Journal")],
  ["journal/statement", saying("In your purse")],
  ["visit", saying("as visitors see it")],
  ["visit/2", titled("Piet")],
  ["visit/2/bird/11", offering("Pedigree")],
].map(([path, landmark]) => ({ address: `#/${path}`, landmark }));

/** Odette of the furnished realm, logged in on a blank page. Her away report is put away. */
export async function keeperOfEveryScreen(t, options) {
  const { daemon, player, tab } = await fullRealm(t);
  await tab.play("away.dismiss");
  const page = await openBrowser(t, options);
  const [name, value] = player.cookie.split("=");
  await page.context().addCookies([{ name, value, url: daemon.url }]);
  return { daemon, page, tab };
}

/** Follows a link within the open game, and waits for the screen. */
export async function openScreen(page, { address, landmark }) {
  await page.evaluate((hash) => location.assign(hash), address);
  await landmark(page).waitFor();
}
