// The connection to the console's node, and the sections of state that it sends.

import { notify } from "./dom.js";

const LOST_AFTER = 3000;
const STOP_OVERDUE = 300;

/** `stopOwed` holds while a press of Stop has not reached the console. */
export const state = { online: false, stopOwed: false };

let socket;
let onChange;
let pressed = null;
let leads = []; // of the console's clock over the page's, by the last few messages
let unread = []; // the commands that the console has not yet read
let count = 0; // of the commands sent on this socket
let stopping = false;

export function connect(listener) {
  onChange = listener;
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  const own = (socket = new WebSocket(`${scheme}://${location.host}/socket`));
  let watchdog = setTimeout(lost, LOST_AFTER);
  function lost() {
    clearTimeout(watchdog);
    own.onclose = own.onmessage = null;
    own.close();
    if (unread.some((each) => !["stop", "hold"].includes(each.do))) {
      notify("The connection was lost before the console answered your last click. It will not be carried out later.");
    }
    [leads, unread, count, state.online] = [[], [], 0, false];
    onChange({});
    setTimeout(connect, 500, onChange);
  }
  own.onclose = lost;
  own.onmessage = ({ data }) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(lost, LOST_AFTER);
    own.send("seen");
    const { refusal, clock, read, ...sections } = JSON.parse(data);
    const isBack = !state.online;
    leads = [...leads.slice(-9), clock - performance.now() / 1000];
    unread = unread.filter(({ number }) => number > read);
    if (refusal) notify(refusal);
    if (isBack) state.session = state.turn = undefined; // a new console may know neither yet
    Object.assign(state, sections, { online: true });
    if (stopping && isBack) send({ do: "stop" });
    if (!unread.some((each) => each.do === "stop")) stopping = state.stopOwed = false;
    onChange(sections);
  };
}

/** A command carries its time, so that the console can refuse one that was held up. */
export function send(command) {
  if (!state.online) {
    notify("There is no connection to the console, so that was not sent.");
    return false;
  }
  socket.send(JSON.stringify({ ...command, at: performance.now() / 1000 + Math.max(...leads) }));
  unread.push({ do: command.do, number: ++count });
  return true;
}

/** Stop alone is kept until the console has read it. */
export function stop() {
  stopping = true;
  if (state.online) send({ do: "stop" });
  setTimeout(() => {
    state.stopOwed = stopping;
    onChange({});
  }, state.online ? STOP_OVERDUE : 0);
}

export function stopOnEscape() {
  let isDown = false;
  addEventListener("keydown", ({ key, repeat }) => {
    if (key !== "Escape") return;
    if (!isDown || !repeat) stop();
    isDown = true;
  });
  // An open dropdown takes the press of Esc for itself, and leaves the page only the release.
  addEventListener("keyup", ({ key }) => {
    if (key !== "Escape") return;
    if (!isDown) stop();
    isDown = false;
  }, true);
  addEventListener("blur", () => (isDown = false));
}

/** The revision that the wizard had before them when they pressed. */
export function inView() {
  const { epoch = 0, revision = 0 } = pressed ?? state.turn ?? {};
  return { epoch, revision };
}

export const choose = (role, act, args = [], seen = inView()) =>
  role === "user" && act === "Stop" ? stop() : send({ do: "choose", role, act, arguments: args, ...seen });

addEventListener("pointerdown", () => (pressed = state.turn), true);
addEventListener("keydown", () => (pressed = null), true);
addEventListener("click", () => setTimeout(() => (pressed = null)));
