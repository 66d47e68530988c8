// The connection, which comes back by itself. An answer is never kept for later, but a Stop is.

const LOST_AFTER = 6000;
const STOP_KEPT = 10000;

let socket;
let stopped = -Infinity;

/** `listener` gets each message, and `null` when the connection is lost. */
export function connect(listener) {
  const address = new URL("socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const own = (socket = new WebSocket(address));
  let watchdog = setTimeout(lost, LOST_AFTER);
  function lost() {
    clearTimeout(watchdog);
    own.onclose = own.onmessage = null;
    own.close();
    listener(null);
    setTimeout(connect, 500 + 1000 * Math.random(), listener); // a class does not all come back at once
  }
  own.onclose = lost;
  own.onopen = () => performance.now() - stopped < STOP_KEPT && stop();
  own.onmessage = ({ data }) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(lost, LOST_AFTER);
    listener(JSON.parse(data));
  };
}

export function send(command) {
  const isOpen = socket.readyState === WebSocket.OPEN;
  if (isOpen) socket.send(JSON.stringify(command));
  return isOpen;
}

export function stop() {
  const isSent = send({ do: "stop" });
  stopped = isSent ? -Infinity : performance.now();
  return isSent;
}
