// What the screen shows, and what its buttons and keys do.

import { $, draw, element, prose } from "./dom.js";
import { fit } from "./fit.js";
import { connect, send, stop } from "./link.js";
import { qrCode } from "./qr.js";

const SETTLES = 700; // ms in which a new card takes no answer, so that a double tap counts once
const NOTICE_STAYS = 4000;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const SHORT = 60; // characters of a choice that can stand beside another

let about = { words: {}, code: [] };
let shown = { card: "", kind: "", text: "", choices: [], players: [], picture: "", said: "", heard: "" };
let me = new URLSearchParams(location.search).get("player"); // empty on a screen that all share
let [isOnline, isFull, isSettled, isPicking] = [false, false, false, false];
let [hasBegun, isInviting] = [false, true]; // the QR code is large until the first question, or if tapped
let chosen = 0; // the place of the button that was pressed
let pressedOn = null; // the card under a finger that is still down
let notice = "";
let settling, fading, fitted;

const ids = () => shown.players.map((each) => each.id);
const nameOf = (id) => shown.players.find((each) => id && each.id === id)?.name ?? about.words.Everyone;
const whoseTurn = () => shown.players.find((each) => each.turn)?.id;
const player = () => (me && ids().includes(me) ? me : "");
const mustPick = () => ids().length > 1 && (isPicking || (me !== "" && !player()));
const isOthers = () => Boolean(player() && whoseTurn() && whoseTurn() !== player());
const mayAnswer = () => isOnline && isSettled && Boolean(shown.kind) && !isOthers() && !mustPick();

function take(news) {
  isOnline = Boolean(news && !news.full);
  if (news) isFull = Boolean(news.full);
  if (news?.about) introduce(news.about);
  if (news?.shown) {
    if (news.shown.text !== shown.text) [$("typed").value, chosen] = ["", 0];
    if (news.shown.card !== shown.card) unsettle();
    const before = ids();
    shown = news.shown;
    const changed = ids().filter((id, place) => id !== before[place]);
    const isRenamed = changed.length === 1 && ids().length === before.length && before[ids().indexOf(changed[0])] === me;
    if (me && isRenamed) be(changed[0]);
    if (["choices", "typed"].includes(shown.kind) && !hasBegun) [hasBegun, isInviting] = [true, false];
  }
  if (news?.refused) tell(about.words.Again);
  show();
}

function introduce(given) {
  about = given;
  document.title = about.words.Title;
  document.documentElement.lang = about.words.language;
  for (const id of ["text", "choices", "typed"]) $(id).lang = about.language;
  for (const each of document.querySelectorAll("[data-word]")) each.textContent = about.words[each.dataset.word];
  for (const each of document.querySelectorAll("[data-label]")) each.setAttribute("aria-label", about.words[each.dataset.label]);
  Object.assign($("typed"), { placeholder: about.words.YourAnswer, maxLength: about.longest });
  draw("code", about.code, () => about.code.length && qrCode(about.code, about.words.Join));
}

function unsettle() {
  isSettled = false;
  clearTimeout(settling);
  settling = setTimeout(() => {
    [isSettled, chosen] = [true, 0];
    show();
  }, SETTLES);
}

function tell(words) {
  notice = words;
  clearTimeout(fading);
  if (words) fading = setTimeout(tell, NOTICE_STAYS, "");
  show();
}

function answer(given) {
  if (!mayAnswer() || (pressedOn ?? shown.card) !== shown.card) return;
  send({ do: "answer", card: shown.card, player: player(), answer: given });
  [chosen, $("typed").value] = [given, ""];
  unsettle();
  show();
}

function be(id) {
  me = id;
  history.replaceState(null, "", `?${new URLSearchParams({ player: id })}`);
}

function pick(id) {
  be(id);
  isPicking = false;
  unsettle();
  show();
  $("main").focus();
}

function halt() {
  if (stop()) tell(about.words.Stopped);
}

/** A live region speaks each time that it is written to. */
function write(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}

function showPlayers() {
  const { words } = about;
  draw("players", [shown.players, player()], () => shown.players.map(({ id, name, points, turn }) =>
    element("li", { ariaCurrent: turn ? "true" : null },
      id && id === player() && element("i", { className: "person" }),
      prose("span", name || words.Points),
      points && element("b", {}, points))));
  $("me").hidden = ids().length < 2 || mustPick();
  $("me").title = `${nameOf(player())}: ${words.Change}`;
  $("me").setAttribute("aria-label", $("me").title);
  draw("names", ids(), () => [...ids(), ""].map((id) =>
    element("button", { dir: "auto", className: id ? "" : "everyone", onclick: () => pick(id) }, nameOf(id))));
}

function button(words, place) {
  const key = shown.kind === "yes_or_no" ? "✓✕"[place] : place + 1; // as the robot and the cards count
  const made = element("button", { onclick: () => answer(place + 1) },
    element("kbd", { ariaHidden: String(shown.kind === "yes_or_no") }, String(key)), " ", prose("span", words));
  if (place < 9) made.setAttribute("aria-keyshortcuts", `${place + 1} ${LETTERS[place]}`);
  return made;
}

function showCard() {
  const { words } = about;
  const whose = whoseTurn() === player() ? words.YourTurn : words.TurnOf.replace("{name}", () => nameOf(whoseTurn()));
  const turn = whoseTurn() && shown.text ? whose : "";
  const headline = shown.paused ? words.Paused : shown.text || shown.said || words.Ready;
  const choices = shown.paused ? [] : shown.choices;
  write("turn", turn);
  write("text", headline);
  $("face").hidden = Boolean(shown.text || shown.picture);
  $("card").className = [
    shown.kind === "yes_or_no" && "polar", isOthers() && "others", shown.picture && "pictured", !choices.length && "plain",
    choices.every((each) => each.length <= SHORT) && "short", headline.length + choices.join("").length > 400 && "dense",
  ].filter(Boolean).join(" ");
  const source = shown.picture && `picture/${shown.picture}`;
  if (source !== ($("picture").getAttribute("src") ?? "")) {
    $("picture").hidden = !source;
    if (source) $("picture").src = source;
    else $("picture").removeAttribute("src");
  }
  $("picture").alt = shown.picture_text || words.Picture;
  draw("choices", [choices, shown.kind === "yes_or_no"], () => choices.map(button));
  [...$("choices").children, $("send")].forEach((each, place) => {
    each.setAttribute("aria-disabled", !mayAnswer());
    each.classList.toggle("chosen", place + 1 === chosen);
  });
  $("typing").hidden = shown.kind !== "typed" || isOthers();
  const read = choices.map((each, place) => (shown.kind === "yes_or_no" ? each : `${place + 1}: ${each}`));
  write("announced", mustPick() ? words.WhoAreYou : [turn, headline, ...read].filter(Boolean).join("\n"));
}

function showCaptions() {
  const line = (who, text) => text && [prose("b", who), " ", element("span", { dir: "auto", lang: about.language }, text)];
  const said = shown.text || shown.paused || mustPick() ? shown.said : "";
  draw("said", said, () => line(about.words.Robot, said));
  draw("heard", [shown.heard, shown.speaker], () => line(shown.speaker || about.words.Heard, shown.heard));
}

function show() {
  if (!about.words.Title) return;
  write("notice", isFull ? about.words.Full : isOnline ? notice : about.words.Offline);
  document.body.classList.toggle("offline", !isOnline);
  [$("picker").hidden, $("card").hidden] = [!mustPick(), mustPick()];
  $("join").hidden = !about.code.length || Boolean(player());
  document.body.classList.toggle("inviting", isInviting && !$("join").hidden);
  $("join").setAttribute("aria-expanded", isInviting);
  showPlayers();
  showCard();
  showCaptions();
  refit();
}

function refit() {
  const layout = JSON.stringify([{ ...shown, card: "" }, me, mustPick(), isInviting, innerWidth, innerHeight, $("picture").hidden]);
  if (layout === fitted) return;
  fitted = layout;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const side = Math.min(innerWidth, innerHeight);
  fit($("players"), 0.75 * rem, Math.max(1.1 * rem, side / 30));
  fit($("captions"), 0.8 * rem, Math.max(rem, side / 34));
  fit($("main"), 0.75 * rem, Math.max(1.6 * rem, side / 18));
}

$("stop").onclick = halt;
$("join").onclick = () => {
  isInviting = !isInviting;
  show();
};
$("me").onclick = () => {
  isPicking = true;
  show();
  $("names").firstChild.focus();
};
$("typing").onsubmit = (event) => {
  event.preventDefault();
  if ($("typed").value.trim()) answer($("typed").value);
};
$("picture").onerror = () => {
  $("picture").hidden = true;
  refit();
};
addEventListener("resize", show);
addEventListener("pointerdown", () => (pressedOn = shown.card), true);
addEventListener("click", () => setTimeout(() => (pressedOn = null)));
addEventListener("keydown", (event) => {
  pressedOn = null;
  if (event.repeat && ["Enter", " "].includes(event.key) && event.target !== $("typed")) event.preventDefault();
  if (event.repeat || event.ctrlKey || event.altKey || event.metaKey) return;
  if (event.key === "Escape") return halt();
  if (event.target === $("typed") || event.key.length !== 1) return;
  const place = Number(event.key) || LETTERS.indexOf(event.key.toUpperCase()) + 1;
  if (place && place <= shown.choices.length) answer(place);
  else if (!$("typing").hidden && event.key !== " ") $("typed").focus();
});

connect(take);
