// All that the host can do to one team. What stops being possible leaves the sheet.

import { isListed, LineForm } from "../shared/actions.js";
import { h, html } from "../shared/page.js";
import { spacedCode } from "../shared/wording.js";
import { take, view } from "./console.js";
import { sheet } from "./sheet.js";

/** @param {HostTeam} team */
export function teamSheet({ id, name, word, may, on_paper: onPaper }) {
  // The sheet keeps the actions that it opened with, so that nothing typed for one roll goes to the next.
  const { codes, team_actions: actions } = view;
  const offered = (/** @type {string} */ type) => may.includes(type) && isListed(actions[type]);

  sheet(name, (close) => {
    /** @param {string} type @param {object} [typed] */
    const send = async (type, typed) => (await take(actions[type], { team: id, ...typed })) && close();
    const hasAnswered = view.teams.some((team) => team.id === id && team.may.includes("void"));

    function remove() {
      close();
      take({ ...actions.remove, question: `Remove ${name}?` }, { teams: [id] });
    }

    return html`
      <p class="soft">Rejoin code <b class="code">${spacedCode(codes[id])}</b>
        ${word && ` · played ${word.toUpperCase()}`}</p>
      ${offered("paper") && h(LineForm, {
        caption: actions.paper.label,
        field: { required: true },
        button: "Enter",
        send: (typed) => send("paper", { word: typed }),
      })}
      ${offered("paper") && !hasAnswered && html`
        <button onClick=${() => send("paper", { word: "" })}>They pass</button>`}
      ${offered("void") && html`<button onClick=${() => send("void")}>${actions.void.label}</button>`}
      ${offered("on-paper") && html`
        <button onClick=${async () => (await take(actions["on-paper"], { teams: [id], on_paper: !onPaper })) && close()}>
          ${onPaper ? "They play on a phone" : actions["on-paper"].label}
        </button>`}
      ${offered("rename") && h(LineForm, {
        caption: "Name",
        field: { required: true, defaultValue: name, dir: "auto" },
        button: actions.rename.label,
        send: (typed) => send("rename", { name: typed }),
      })}
      ${offered("remove") && html`<button class="error" onClick=${remove}>${actions.remove.label}</button>`}`;
  }, { dismiss: "Close" });
}
