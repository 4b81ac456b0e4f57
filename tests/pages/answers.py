"""Lets a test wait until a page has the console's answer to all that it has sent.

The console replies in order, and sends a changed view before any other message. So the test sends
a ping of its own after the page's messages, and the page never sees the pong.
"""

WATCH_THE_SOCKETS = """{
    const send = WebSocket.prototype.send, sockets = new Map();
    function watch(socket) {
        const state = {pingsAreOurs: [], hasSpoken: false};
        socket.addEventListener("message", (event) => {
            const isPong = event.data === '{"type":"pong"}';
            if (isPong && state.pingsAreOurs.shift()) event.stopImmediatePropagation();
        }, true);
        sockets.set(socket, state);
        return state;
    }
    WebSocket.prototype.send = function (data) {
        const state = sockets.get(this) ?? watch(this);
        if (data === "ping") state.pingsAreOurs.push(false);
        else state.hasSpoken = true;
        send.call(this, data);
    };
    window.isAnswered = () => [...sockets].every(([socket, state]) => {
        if (socket.readyState !== socket.OPEN) return true;
        if (state.hasSpoken) {
            state.hasSpoken = false;
            state.pingsAreOurs.push(true);
            send.call(socket, "ping");
        }
        return !state.pingsAreOurs.includes(true);
    });
}"""


def wait_for_the_answer(page):
    page.wait_for_function("() => isAnswered()")
