"""Lets a test wait until a page has the console's answer to all that it has sent.

The console replies in order, and sends a changed view before any other message. So the test sends
a ping of its own after the page's messages, and the page never sees the pong.
"""

from playwright.sync_api import Error

WATCH_THE_SOCKETS = """{
    const send = WebSocket.prototype.send, sockets = new Map();
    function watch(socket) {
        const state = {pings: [], hasSpoken: false};
        socket.addEventListener("message", (event) => {
            const isPong = event.data === '{"type":"pong"}';
            const answered = isPong && state.pings.shift();
            if (!answered) return;
            event.stopImmediatePropagation();
            answered();
        }, true);
        sockets.set(socket, state);
        return state;
    }
    WebSocket.prototype.send = function (data) {
        const state = sockets.get(this) ?? watch(this);
        if (data === "ping") state.pings.push(null);
        else state.hasSpoken = true;
        send.call(this, data);
    };
    window.answered = () => Promise.all([...sockets].map(([socket, state]) => {
        if (socket.readyState !== socket.OPEN || !state.hasSpoken) return;
        state.hasSpoken = false;
        send.call(socket, "ping");
        return new Promise((answered, fail) => {
            state.pings.push(answered);
            socket.addEventListener("close", answered);
            setTimeout(fail, 60_000, "the console did not answer");
        });
    }));
}"""


def wait_for_the_answer(page):
    try:
        page.evaluate("answered()")
    except Error as error:
        # A page that has gone on to another was answered first.
        if "context was destroyed" not in error.message:
            raise
